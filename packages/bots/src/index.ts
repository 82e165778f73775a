export type { Bot, Chance } from './bot.ts';
export { BOT_NAMES, createBot, STRATEGIES, type Strategy } from './strategies.ts';
