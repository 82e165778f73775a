import { RULE_SETS, type RuleSet, type RulesName } from '@throwdown/rules';
import type { Bot, Chance } from './bot.ts';
import { Oracle } from './oracle/oracle.ts';
import { randomBot } from './random.ts';

export const STRATEGIES = ['random', 'adaptive'] as const;

export type Strategy = (typeof STRATEGIES)[number];

export const BOT_NAMES: Readonly<Record<Strategy, string>> = { random: 'Robot', adaptive: 'Oracle' };

export function createBot(strategy: Strategy, rules: RuleSet | RulesName, chance: Chance): Bot {
  const table = typeof rules === 'string' ? RULE_SETS[rules] : rules;
  return strategy === 'random' ? randomBot(table, chance) : new Oracle(table, chance);
}
