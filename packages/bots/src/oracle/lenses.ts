import type { Round } from './round.ts';
import type { Origin } from './tallies.ts';

/** One way to say that two rounds are alike. */
export interface Lens {
  /** Rounds are alike if this gives the same small number for both. */
  sees: (round: Round, size: number) => number;
  from: Origin;
  /** The lengths of likeness, in rounds, that are tallied apart. They rise from 1. */
  lengths: readonly number[];
}

export const LENSES: readonly Lens[] = [
  { sees: ({ theirs }) => theirs, from: 'fixed', lengths: [1, 2, 3, 4, 6] },
  { sees: ({ own }) => own, from: 'fixed', lengths: [1, 2, 3] },
  { sees: ({ own, theirs }, size) => own * size + theirs, from: 'fixed', lengths: [1, 2, 3] },
  { sees: ({ theirStep }) => theirStep, from: 'theirs', lengths: [1, 2, 3, 5] },
  { sees: ({ ownStep }) => ownStep, from: 'own', lengths: [1, 2] },
  { sees: ({ gap }) => gap, from: 'theirs', lengths: [1, 2] },
  { sees: ({ gap, theirStep }, size) => gap * size + theirStep, from: 'theirs', lengths: [1, 2, 3] },
  // For players whose move depends on the round's number: on whether it is even, or on a cycle through all moves.
  { sees: ({ number }, size) => number % (2 * size), from: 'theirs', lengths: [1] },
];
