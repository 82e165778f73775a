export type { Bot, Chance } from './bot.ts';
export { seededChance } from './chance.ts';
export { expectedMove, type Forecast } from './forecast.ts';
export { BOT_NAMES, createBot, STRATEGIES, type Strategy } from './strategies.ts';
