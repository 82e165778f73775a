// A room's head as text. Its settings and seats are most of it, and no move changes them, so they come first and are
// written and checked once.
import * as v from 'valibot';
import { parseStored } from '../../store/games.ts';
import type { Room } from './room.ts';
import { ROOM_HEAD } from './schema.ts';

const REST = v.omit(ROOM_HEAD, ['settings', 'seats']);

const openings = new WeakMap<Room['seats'], { settings: Room['settings']; text: string }>();

/** The head's text up to and with the comma after the seats. */
function openingOf({ settings, seats }: Room): string {
  const known = openings.get(seats);
  if (known?.settings === settings) return known.text;
  const text = `${JSON.stringify({ settings, seats }).slice(0, -1)},`;
  openings.set(seats, { settings, text });
  return text;
}

export function writeHead(room: Room): string {
  // A spread would be slower. The type makes sure that no field is left out.
  const rest: Record<Exclude<keyof Room, 'settings' | 'seats'>, unknown> = {
    id: room.id,
    version: room.version,
    changedAt: room.changedAt,
    expiresAt: room.expiresAt,
    isDeleted: room.isDeleted,
    listed: room.listed,
    match: room.match,
    tally: room.tally,
    last: room.last,
    played: room.played,
    phase: room.phase,
    pair: room.pair,
    bout: room.bout,
    remembered: room.remembered,
    strangers: room.strangers,
  };
  return openingOf(room) + JSON.stringify(rest).slice(1);
}

/** Where it can, it keeps the very settings and seats of `earlier`, and with them all that was worked out from those. */
export function readHead(id: string, head: string, earlier: Room | null): Room {
  const subject = `Room ${id}`;
  if (earlier === null || !head.startsWith(openingOf(earlier))) return parseStored(ROOM_HEAD, head, subject);
  const rest = parseStored(REST, `{${head.slice(openingOf(earlier).length)}`, subject);
  return Object.assign(rest, { settings: earlier.settings, seats: earlier.seats });
}
