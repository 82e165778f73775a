import { RULE_SETS, type RulesName } from '@throwdown/rules';
import type { Bot, Chance } from './bot.ts';
import { oracle } from './oracle/oracle.ts';
import { randomBot } from './random.ts';

export const STRATEGIES = ['random', 'adaptive'] as const;

export type Strategy = (typeof STRATEGIES)[number];

export const BOT_NAMES: Readonly<Record<Strategy, string>> = { random: 'Robot', adaptive: 'Oracle' };

const MAKERS = { random: randomBot, adaptive: oracle };

export function createBot(strategy: Strategy, rules: RulesName, chance: Chance): Bot {
  return MAKERS[strategy](RULE_SETS[rules], chance);
}
