import type { Round } from '@throwdown/protocol';
import type { CopiedKind } from '../../store/backup.ts';
import { parseStored, readLog } from '../../store/games.ts';
import type { Store } from '../../store/store.ts';
import type { Time } from '../../engine/time.ts';
import { clockDeadline } from './deadline.ts';
import { currentMatch, type MatchRecord, type Room } from './room.ts';
import { MATCHES, ROOM_HEAD, ROUNDS } from './schema.ts';

const KIND = 'room';

/** A room is stored as it is: its head is all of its state. */
export const STORED_ROOM = {
  name: KIND,
  logs: [ROUNDS, MATCHES],
  headOf: (room) => room,
  restore: (id, head) => parseStored(ROOM_HEAD, head, `Room ${id}`),
  isLive: (room) => room.listed && room.phase.kind === 'playing',
  dueAt: (room, { outages }: Time) => clockDeadline(room, outages),
} satisfies CopiedKind<Room>;

/** A room's rounds from `start` up to `end`, counted from 0 through all of its matches. */
export function readRounds(store: Store, id: string, start: number, end: number): Promise<Round[]> {
  return readLog(store, { kind: KIND, id }, ROUNDS, start, end);
}

/** Null if the room has had no such match. */
export async function readMatch(store: Store, room: Room, match: number): Promise<MatchRecord | null> {
  if (match < 1 || match > room.match) return null;
  if (match === room.match) return currentMatch(room);
  return (await readLog(store, { kind: KIND, id: room.id }, MATCHES, match, match + 1))[0] ?? null;
}
