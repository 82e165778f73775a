import type { RuleSet } from '@throwdown/rules';
import type { Bot, Chance } from './bot.ts';
import { Oracle } from './oracle/oracle.ts';
import { randomBot } from './random.ts';

export const STRATEGIES = ['random', 'adaptive'] as const;

export type Strategy = (typeof STRATEGIES)[number];

export const BOT_NAMES: Readonly<Record<Strategy, string>> = { random: 'Robot', adaptive: 'Oracle' };

export function createBot(strategy: Strategy, rules: RuleSet, chance: Chance): Bot {
  return strategy === 'random' ? randomBot(rules, chance) : new Oracle(rules, chance);
}
