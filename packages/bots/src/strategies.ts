import { RULE_SETS, type RuleSet, type RulesName } from '@throwdown/rules';
import type { Bot, Chance } from './bot.ts';
import { Oracle } from './oracle/oracle.ts';
import { randomBot } from './random.ts';

export const STRATEGIES = ['random', 'adaptive'] as const;

export type Strategy = (typeof STRATEGIES)[number];

export const BOT_NAMES: Readonly<Record<Strategy, string>> = { random: 'Robot', adaptive: 'Oracle' };

const MAKERS: Readonly<Record<Strategy, (rules: RuleSet, chance: Chance) => Bot>> = {
  random: randomBot,
  adaptive: (rules, chance) => new Oracle(rules, chance),
};

export function createBot(strategy: Strategy, rules: RulesName, chance: Chance): Bot {
  return MAKERS[strategy](RULE_SETS[rules], chance);
}
