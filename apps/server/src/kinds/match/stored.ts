import { readPast, type Past, type Round } from '@throwdown/protocol';
import { ruleSetOf } from '@throwdown/rules';
import type { CopiedKind } from '../../store/backup.ts';
import { parseStored, readLog } from '../../store/games.ts';
import type { Store } from '../../store/store.ts';
import type { Time } from '../../engine/time.ts';
import { clockDeadline } from './deadline.ts';
import { currentMatch, type MatchRecord, type Room } from './room.ts';
import { MATCHES, PAST, ROOM_HEAD, ROUNDS } from './schema.ts';

const KIND = 'room';

/** A room is stored as it is: its head is all of its state. */
export const STORED_ROOM = {
  name: KIND,
  logs: [ROUNDS, MATCHES, PAST],
  headOf: (room) => room,
  restore: (id, head) => parseStored(ROOM_HEAD, head, `Room ${id}`),
  isLive: (room) => room.listed && room.phase.kind === 'playing',
  dueAt: (room, { outages }: Time) => clockDeadline(room, outages),
} satisfies CopiedKind<Room>;

/** A room's rounds from `start` up to `end`, counted from 0 through all of its matches. */
export function readRounds(store: Store, id: string, start: number, end: number): Promise<Round[]> {
  return readLog(store, { kind: KIND, id }, ROUNDS, start, end);
}

/** Those of a room's matches that are numbered from `first` to `last`. */
export async function readMatches(
  store: Store,
  room: Room,
  first: number,
  last: number,
): Promise<MatchRecord[]> {
  const earlier = await readLog(
    store,
    { kind: KIND, id: room.id },
    MATCHES,
    Math.max(1, first),
    Math.min(last + 1, room.match),
  );
  return first <= room.match && room.match <= last ? [...earlier, currentMatch(room)] : earlier;
}

export async function readRoomPast(store: Store, room: Room): Promise<Past> {
  const [written = []] = await readLog(store, { kind: KIND, id: room.id }, PAST, 0, PAST.length(room));
  return readPast(ruleSetOf(room.settings), written) ?? [];
}
