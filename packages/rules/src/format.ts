import type { Seat } from './seat.ts';
import { addRound, leader, roundsPlayed, type Tally } from './tally.ts';

export type Format =
  /** Tied rounds do not count. */
  | { kind: 'first-to'; wins: number }
  /** Exactly this many rounds, ties included, so the match can be drawn. */
  | { kind: 'rounds'; rounds: number }
  /** Until somebody quits. */
  | { kind: 'open' };

export function isFinished(format: Format, tally: Tally): boolean {
  switch (format.kind) {
    case 'first-to':
      return Math.max(...tally.score) >= format.wins;
    case 'rounds':
      return roundsPlayed(tally) >= format.rounds;
    case 'open':
      return false;
  }
}

/** Whether winning the next round would end the match with `seat` as its winner. */
export function hasMatchPoint(format: Format, tally: Tally, seat: Seat): boolean {
  const next = addRound(tally, seat);
  return !isFinished(format, tally) && isFinished(format, next) && leader(next) === seat;
}

/** How one language says each format. */
interface FormatWords {
  firstTo(wins: number): string;
  rounds(rounds: number): string;
  open: string;
}

const ENGLISH: FormatWords = {
  firstTo: (wins) => `first to ${wins}`,
  rounds: (rounds) => (rounds === 1 ? '1 round' : `${rounds} rounds`),
  open: 'no set length',
};

/** A format in words, as in "first to 3". */
export function describeFormat(format: Format, words = ENGLISH): string {
  switch (format.kind) {
    case 'first-to':
      return words.firstTo(format.wins);
    case 'rounds':
      return words.rounds(format.rounds);
    case 'open':
      return words.open;
  }
}
