import type { Result, Round, Settings, View } from '@throwdown/protocol';
import {
  describeFormat,
  hasMatchPoint,
  moveName,
  otherSeat,
  roundsPlayed,
  SEATS,
  type Move,
  type Pair,
  type Seat,
} from '@throwdown/rules';

/** Who is at the table, and which of them is reading. */
export interface Cast {
  names: Pair<string>;
  /** Null when the reader is neither, or both. */
  you: Seat | null;
}

export const RULES_TITLES = { classic: 'Classic', 'lizard-spock': 'Lizard-Spock' };

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function moveTitle(move: Move): string {
  return capital(moveName(move));
}

/** The reader's seat first, as it is on the screen. */
export function sidesOf({ you }: Cast): Pair<Seat> {
  return you === 1 ? [1, 0] : [0, 1];
}

export function nameOf(seat: Seat, { names, you }: Cast): string {
  return seat === you ? 'You' : names[seat];
}

function wins(seat: Seat, cast: Cast): string {
  return `${nameOf(seat, cast)} ${seat === cast.you ? 'win' : 'wins'}`;
}

export function describeSettings({ rules, format, moveSeconds }: Settings): string {
  const clock = moveSeconds === null ? '' : ` · ${describeSeconds(moveSeconds)} clock`;
  return `${RULES_TITLES[rules]} · ${describeFormat(format)}${clock}`;
}

export function describeSeconds(seconds: number): string {
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function roundWinner({ winner }: Round, cast: Cast): string {
  return winner === null ? 'A tie' : `${wins(winner, cast)} the round`;
}

export function roundReason({ moves: [first], winner, reason }: Round, cast: Cast): string {
  if (reason !== null) return capital(reason);
  if (winner !== null) return `${nameOf(otherSeat(winner), cast)} ran out of time`;
  return first === null ? 'Nobody moved' : `Both played ${moveName(first)}`;
}

/** As in "You played rock, Bob played paper". */
export function roundMoves({ moves }: Round, cast: Cast): string {
  return sidesOf(cast)
    .map((seat) => `${nameOf(seat, cast)} played ${moves[seat] === null ? 'nothing' : moveName(moves[seat])}`)
    .join(', ');
}

export function describeScore({ score }: View, cast: Cast): string {
  return sidesOf(cast)
    .map((seat) => `${nameOf(seat, cast)} ${score[seat]}`)
    .join(', ');
}

export function atMatchPoint(view: View): Seat[] {
  if (view.phase.kind !== 'playing') return [];
  return SEATS.filter((seat) => hasMatchPoint(view.settings.format, view, seat));
}

export function matchWinner({ winner, why }: Result, cast: Cast): string {
  if (why === 'cancelled') return 'This room was closed';
  return winner === null ? 'The match is a draw' : `${wins(winner, cast)} the match`;
}

/** As in "Bob resigned. You won 3 out of 5." */
export function matchSummary(view: View, { winner, why }: Result, cast: Cast): string {
  const seat = cast.you ?? winner;
  const count = `${seat === null ? 'Each' : nameOf(seat, cast)} won ${view.score[seat ?? 0]} out of ${roundsPlayed(view)}.`;
  if (view.settings.format.kind === 'open' && why === 'score') return `A player ended the match. ${count}`;
  if (winner === null || why === 'score') return count;
  return `${nameOf(otherSeat(winner), cast)} ${why === 'resigned' ? 'resigned' : 'stopped playing'}. ${count}`;
}

/** Whether the match was ended by somebody leaving, so that its last round no longer tells the story. */
export function isCutShort({ phase }: View): boolean {
  return phase.kind === 'over' && phase.why !== 'score';
}
