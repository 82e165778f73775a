import { ruleSet, type RuleSet } from './rule-set.ts';

// The built-in rule sets. A new one is a new entry here, and nothing else in the project lists them.
const TABLES = {
  classic: {
    title: 'classic',
    rules: [
      ['rock', 'blunts', 'scissors'],
      ['paper', 'wraps', 'rock'],
      ['scissors', 'cuts', 'paper'],
    ],
  },
  'lizard-spock': {
    title: 'lizard-Spock',
    rules: [
      ['rock', 'crushes', 'scissors'],
      ['rock', 'crushes', 'lizard'],
      ['paper', 'covers', 'rock'],
      ['paper', 'disproves', 'spock'],
      ['scissors', 'cuts', 'paper'],
      ['scissors', 'decapitates', 'lizard'],
      ['lizard', 'eats', 'paper'],
      ['lizard', 'poisons', 'spock'],
      ['spock', 'smashes', 'scissors'],
      ['spock', 'vaporizes', 'rock'],
    ],
  },
} as const;

export type RulesName = keyof typeof TABLES;

export type Move = (typeof TABLES)[RulesName]['rules'][number][0 | 2];

export interface TitledRuleSet extends RuleSet<Move> {
  /** As it is written in the middle of a sentence. */
  readonly title: string;
}

export const RULE_SETS: Readonly<Record<RulesName, TitledRuleSet>> = Object.fromEntries(
  Object.entries(TABLES).map(([name, { title, rules }]) => [name, { title, ...ruleSet<Move>(rules) }]),
) as Record<RulesName, TitledRuleSet>;

export const RULES_NAMES = Object.keys(TABLES) as readonly RulesName[];

/** Every move of every built-in rule set. */
export const MOVES: readonly Move[] = [...new Set(Object.values(RULE_SETS).flatMap(({ moves }) => moves))];

/** The rule set of a room, or of anything else that has settings. */
export function ruleSetOf({ rules }: { readonly rules: RulesName }): TitledRuleSet {
  return RULE_SETS[rules];
}
