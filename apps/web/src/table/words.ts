import type { Result, Round, Settings, View } from '@throwdown/protocol';
import {
  describeFormat,
  hasMatchPoint,
  moveName,
  otherSeat,
  roundsPlayed,
  ruleSetOf,
  SEATS,
  type Move,
  type Pair,
  type RulesChoice,
  type Seat,
} from '@throwdown/rules';

/** The players' names, and which player is reading the page. */
export interface Viewpoint {
  names: Pair<string>;
  /** Null for a spectator, and when two players share one device. */
  you: Seat | null;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function moveTitle(move: Move): string {
  return capital(moveName(move));
}

export function moveInitials(move: Move): string {
  return Array.from(moveTitle(move)).slice(0, 2).join('');
}

export function rulesTitle(choice: RulesChoice): string {
  return capital(ruleSetOf(choice).title);
}

/** The reader's seat first, as it is on the screen. */
export function sidesOf({ you }: Viewpoint): Pair<Seat> {
  return you === 1 ? [1, 0] : [0, 1];
}

export function nameOf(seat: Seat, { names, you }: Viewpoint): string {
  return seat === you ? 'You' : names[seat];
}

function wins(seat: Seat, viewpoint: Viewpoint): string {
  return `${nameOf(seat, viewpoint)} ${seat === viewpoint.you ? 'win' : 'wins'}`;
}

export function describeSettings(settings: Settings): string {
  const { format, moveSeconds } = settings;
  const clock = moveSeconds === null ? '' : ` · ${describeSeconds(moveSeconds)} clock`;
  return `${rulesTitle(settings)} · ${describeFormat(format)}${clock}`;
}

export function describeSeconds(seconds: number): string {
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function roundWinner({ winner }: Round, viewpoint: Viewpoint): string {
  return winner === null ? 'A tie' : `${wins(winner, viewpoint)} the round`;
}

export function roundReason({ moves: [first, second], winner, reason }: Round, viewpoint: Viewpoint): string {
  if (reason !== null) return capital(reason);
  if (winner !== null) return `${nameOf(otherSeat(winner), viewpoint)} ran out of time`;
  if (first === null) return 'Nobody moved';
  return first === second ? `Both played ${moveName(first)}` : 'Neither move beats the other';
}

/** As in "You played rock, Bob played paper". */
export function roundMoves({ moves }: Round, viewpoint: Viewpoint): string {
  return sidesOf(viewpoint)
    .map(
      (seat) =>
        `${nameOf(seat, viewpoint)} played ${moves[seat] === null ? 'nothing' : moveName(moves[seat])}`,
    )
    .join(', ');
}

export function describeScore({ score }: View, viewpoint: Viewpoint): string {
  return sidesOf(viewpoint)
    .map((seat) => `${nameOf(seat, viewpoint)} ${score[seat]}`)
    .join(', ');
}

export function atMatchPoint(view: View): Seat[] {
  if (view.phase.kind !== 'playing') return [];
  return SEATS.filter((seat) => hasMatchPoint(view.settings.format, view, seat));
}

export function matchWinner({ winner, why }: Result, viewpoint: Viewpoint): string {
  if (why === 'cancelled') return 'This room was closed';
  return winner === null ? 'The match is a draw' : `${wins(winner, viewpoint)} the match`;
}

/** As in "Bob resigned. You won 3 out of 5." */
export function matchSummary(view: View, { winner, why }: Result, viewpoint: Viewpoint): string {
  const seat = viewpoint.you ?? winner;
  const count = `${seat === null ? 'Each' : nameOf(seat, viewpoint)} won ${view.score[seat ?? 0]} out of ${roundsPlayed(view)}.`;
  if (view.settings.format.kind === 'open' && why === 'score') return `A player ended the match. ${count}`;
  if (winner === null || why === 'score') return count;
  return `${nameOf(otherSeat(winner), viewpoint)} ${why === 'resigned' ? 'resigned' : 'stopped playing'}. ${count}`;
}

/** Whether the match was ended by somebody leaving, so that its last round does not explain the result. */
export function isCutShort({ phase }: View): boolean {
  return phase.kind === 'over' && phase.why !== 'score';
}
