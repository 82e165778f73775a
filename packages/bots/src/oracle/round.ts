import type { Circle } from '../circle.ts';

export const SIDES = ['own', 'theirs'] as const;

export type Side = (typeof SIDES)[number];

/** A finished round, with moves as places on the circle. */
export interface Round {
  own: number;
  theirs: number;
  /** Steps from each side's move of the round before. */
  ownStep: number;
  theirStep: number;
  /** Steps from Oracle's move to theirs. */
  gap: number;
  /** What their move earned against Oracle's: 1, 0 or −1. */
  outcome: number;
  /** How many rounds came before it, in all matches. */
  number: number;
}

export function roundAfter(last: Round | undefined, own: number, theirs: number, circle: Circle): Round {
  return {
    own,
    theirs,
    ownStep: circle.steps(last?.own ?? own, own),
    theirStep: circle.steps(last?.theirs ?? theirs, theirs),
    gap: circle.steps(own, theirs),
    outcome: circle.payoff(theirs, own),
    number: last ? last.number + 1 : 0,
  };
}
