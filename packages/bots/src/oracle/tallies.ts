import type { Grid } from './grid.ts';
import type { Round, Side } from './round.ts';

/** For each side, rows of counts of what it has played in situations like the coming one. */
export type Tallies = Record<Side, Grid>;

/** What a row of the tallies counts. */
export interface Row {
  /** How many rounds of context its counts share. */
  context: number;
  /** Whether it holds only the latest few precedents. */
  isLatest: boolean;
}

/** A predictor that works by counting. */
export interface Counter {
  /** The rows that it fills. */
  readonly rows: readonly Row[];
  /** Takes in a round, and fills its rows of `tallies`, from `firstRow` on, for the next. */
  record(round: Round, tallies: Tallies, firstRow: number): void;
}

/** What a move is counted in steps from: a fixed place, or one side's move of the round before. */
export const ORIGINS = ['fixed', 'own', 'theirs'] as const;

export type Origin = (typeof ORIGINS)[number];

export function originAfter(round: Round, from: Origin): number {
  return from === 'fixed' ? 0 : round[from];
}
