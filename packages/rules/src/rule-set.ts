import { MOVES, moveName, type Move } from './move.ts';

export type Rule = readonly [winner: Move, verb: string, loser: Move];

export interface RuleSet {
  /** The moves that can be played, in the order of `MOVES`. */
  readonly moves: readonly Move[];
  readonly rules: readonly Rule[];
}

function ruleSet(rules: readonly Rule[]): RuleSet {
  return { moves: MOVES.filter((move) => rules.some(([winner]) => winner === move)), rules };
}

export const RULES_NAMES = ['classic', 'lizard-spock'] as const;

export type RulesName = (typeof RULES_NAMES)[number];

export const RULE_SETS: Readonly<Record<RulesName, RuleSet>> = {
  classic: ruleSet([
    ['rock', 'blunts', 'scissors'],
    ['paper', 'wraps', 'rock'],
    ['scissors', 'cuts', 'paper'],
  ]),
  'lizard-spock': ruleSet([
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
  ]),
};

/** A rule in words, as in "paper wraps rock". */
export function describeRule([winner, verb, loser]: Rule): string {
  return `${moveName(winner)} ${verb} ${moveName(loser)}`;
}
