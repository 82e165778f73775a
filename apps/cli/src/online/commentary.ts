import { writeLink, type Connection, type RoomAddress, type RoomState } from '@throwdown/client';
import { Witness, type Check } from '@throwdown/client/witness';
import { displayNames, printable, type View } from '@throwdown/protocol';
import { SEATS } from '@throwdown/rules';
import { paint } from '../colour.ts';
import { MatchCommentary, type Remark } from './match-commentary.ts';
import { describeSettings } from '../wording.ts';

/** Turns a room's states into lines to print, each thing once. */
export class Commentary {
  #before: RoomState | null = null;
  #match: MatchCommentary | null = null;
  #witness: Witness | null = null;

  constructor(private readonly address: RoomAddress) {}

  on(state: RoomState): string[] {
    const before = this.#before;
    const { view } = state;
    this.#before = state;
    if (view === null) return [];
    if (!this.#match?.isAbout(view)) this.#match = new MatchCommentary(view);
    if (view.players[1]?.bot) this.#witness ??= new Witness(this.address.room);
    const checks = this.#witness?.see(state) ?? [];
    const remarks = [
      ...connectionRemarks(before?.connection ?? 'connecting', state.connection),
      ...this.#match.on(view, state, checks),
      ...warnings(checks, view),
      ...presenceRemarks(before, state, view),
      ...proposalRemarks(before?.view ?? null, view, this.address),
    ];
    // Names, reasons and even numbers are whatever the server sent, so every line is cleaned, in this one place.
    return remarks.map(([text, style]) => (style ? paint(style, printable(text)) : printable(text)));
  }
}

function warnings(checks: readonly Check[], { players }: View): Remark[] {
  const warning = `WARNING: ${displayNames(players)[1]}'s move does not match its seal. This server may be cheating.`;
  return checks.some(({ holds }) => !holds) ? [[warning, 'red']] : [];
}

function connectionRemarks(before: Connection, now: Connection): Remark[] {
  const isDown = (connection: Connection): boolean =>
    connection === 'offline' || connection === 'unavailable';
  if (isDown(now) && !isDown(before)) {
    const trouble = now === 'offline' ? 'The server is out of reach.' : 'The service is unavailable for now.';
    return [[`${trouble} Reconnecting…`, 'yellow']];
  }
  return now === 'online' && isDown(before) ? [['Connected again.', 'green']] : [];
}

function presenceRemarks(before: RoomState | null, { presence, seat }: RoomState, view: View): Remark[] {
  const earlier = before?.presence;
  if (!presence || presence === earlier) return [];
  const names = displayNames(view.players);
  const remarks = SEATS.filter(
    (other) =>
      other !== seat && view.players[other] && presence.online[other] !== (earlier?.online[other] ?? true),
  ).map((other): Remark => [`${names[other]} is ${presence.online[other] ? 'here' : 'away'}.`, 'faint']);
  if (presence.spectators === (earlier?.spectators ?? 0) || view.players[1] === null) return remarks;
  return [...remarks, [`${presence.spectators} watching.`, 'faint']];
}

function proposalRemarks(
  before: View | null,
  { proposal, players }: View,
  { server }: RoomAddress,
): Remark[] {
  if (!proposal || proposal.room === before?.proposal?.room) return [];
  const game = `another game (${describeSettings(proposal.settings)})`;
  return [
    [
      `${displayNames(players)[proposal.seat]} proposes ${game}: ${writeLink({ server, room: proposal.room })}`,
    ],
  ];
}
