import { RULE_SETS, type RulesName } from '@throwdown/rules';
import type { Bot, Chance } from './bot.ts';
import { randomBot } from './random.ts';

export const STRATEGIES = ['random'] as const;

export type Strategy = (typeof STRATEGIES)[number];

export const BOT_NAMES: Readonly<Record<Strategy, string>> = { random: 'Robot' };

const MAKERS = { random: randomBot };

export function createBot(strategy: Strategy, rules: RulesName, chance: Chance): Bot {
  return MAKERS[strategy](RULE_SETS[rules], chance);
}
