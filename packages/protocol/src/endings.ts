import {
  isFinished,
  leader,
  otherSeat,
  roundsPlayed,
  SEATS,
  type Format,
  type Seat,
  type Tally,
} from '@throwdown/rules';
import { MAX_ROUNDS } from './settings.ts';
import type { Result, Round } from './view.ts';

/**
 * The result, if `round` ends an online match. A second time-out in a row loses it whatever the score, and it stops
 * at `MAX_ROUNDS` whatever its format.
 * @param tally with `round` counted
 */
export function resultAfter(format: Format, tally: Tally, round: Round, before: Round | null): Result | null {
  const absent = SEATS.find((seat) => round.moves[seat] === null && before?.moves[seat] === null);
  if (absent !== undefined) return { winner: otherSeat(absent), why: 'abandoned' };
  const isOver = isFinished(format, tally) || roundsPlayed(tally) >= MAX_ROUNDS;
  return isOver ? { winner: leader(tally), why: 'score' } : null;
}

/** Quitting ends an open match as it stands, and resigns any other. */
export function resultOfQuit(format: Format, tally: Tally, quitter: Seat): Result {
  return format.kind === 'open'
    ? { winner: leader(tally), why: 'score' }
    : { winner: otherSeat(quitter), why: 'resigned' };
}
