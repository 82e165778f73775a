import { withSeat, type Pair, type Seat } from './seat.ts';

/** How a match stands. */
export interface Tally {
  score: Pair<number>;
  ties: number;
}

export function emptyTally(): Tally {
  return { score: [0, 0], ties: 0 };
}

export function addRound({ score, ties }: Tally, winner: Seat | null): Tally {
  if (winner === null) return { score, ties: ties + 1 };
  return { score: withSeat(score, winner, score[winner] + 1), ties };
}

export function roundsPlayed({ score, ties }: Tally): number {
  return score[0] + score[1] + ties;
}

/** The seat that is ahead, or null when the score is level. */
export function leader({ score }: Tally): Seat | null {
  if (score[0] === score[1]) return null;
  return score[0] > score[1] ? 0 : 1;
}
