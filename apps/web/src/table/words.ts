import { displayNames, printable, type Round, type Settings, type View } from '@throwdown/protocol';
import {
  describeFormat,
  hasMatchPoint,
  moveName,
  otherSeat,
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

/** A user's text, to go inside a sentence. Right-to-left text is isolated, or it would reorder the words around it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function viewpointOf(players: View['players'], you: Seat | null): Viewpoint {
  const [host, guest] = displayNames(players);
  return { names: [isolated(host), isolated(guest)], you };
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

export function describeWins(move: Move, beaten: readonly Move[]): string {
  const title = isolated(moveTitle(move));
  const names = new Intl.ListFormat('en-GB').format(beaten.map((each) => isolated(moveName(each))));
  return beaten.length === 0 ? `${title} beats nothing.` : `${title} beats ${names}.`;
}

export function rulesTitle(choice: RulesChoice): string {
  return capital(printable(ruleSetOf(choice).title));
}

/** The reader's seat first, as it is on the screen. */
export function sidesOf({ you }: Viewpoint): Pair<Seat> {
  return you === 1 ? [1, 0] : [0, 1];
}

export function nameOf(seat: Seat, { names, you }: Viewpoint): string {
  return seat === you ? 'You' : names[seat];
}

export function describeSettings(settings: Settings): string {
  const { format, moveSeconds, opponent } = settings;
  const clock =
    moveSeconds === null || opponent !== 'human' ? '' : ` · ${describeSeconds(moveSeconds)} clock`;
  return `${rulesTitle(settings)} · ${describeFormat(format)}${clock}`;
}

export function describeSeconds(seconds: number): string {
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** Null if nothing is played for. */
export function describeStake({ stake }: Settings): string | null {
  const text = printable(stake ?? '');
  return text === '' ? null : `At stake: ${isolated(text)}`;
}

export function roundWinner({ winner }: Round, { names, you }: Viewpoint): string {
  if (winner === null) return 'A tie';
  return winner === you ? 'You win the round' : `${names[winner]} wins the round`;
}

export function roundReason(
  { moves: [first, second], winner, reason }: Round,
  { names, you }: Viewpoint,
): string {
  if (reason !== null) return capital(reason);
  if (winner !== null) {
    const late = otherSeat(winner);
    return late === you ? 'You ran out of time' : `${names[late]} ran out of time`;
  }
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

/** Whether the match was ended by somebody leaving, so that its last round does not explain the result. */
export function isCutShort({ phase }: View): boolean {
  return phase.kind === 'over' && phase.why !== 'score';
}
