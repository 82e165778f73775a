import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Round, Transcript } from '@throwdown/protocol';
import { currentMatch, type Room } from '../room/room.ts';
import { playersOf } from '../room/view.ts';
import type { Store } from '../store/store.ts';

/** How many rounds are read before the other rooms get a turn. */
const SLICE = 500;

/** One of a room's matches, from round `from` on. */
export async function transcriptOf(
  store: Store,
  room: Room,
  match: number,
  from: number,
): Promise<Transcript> {
  const { start, count, result } =
    match === room.match ? currentMatch(room) : await store.match(room.id, match);
  const rounds = await roundsOf(store, room.id, start + from - 1, start + count);
  return {
    format: 1,
    room: room.id,
    match,
    settings: room.settings,
    players: playersOf(room),
    rounds,
    result,
  };
}

export async function roundsOf(store: Store, id: string, start: number, end: number): Promise<Round[]> {
  const rounds: Round[] = [];
  for (let next = start; next < end; next += SLICE) {
    if (next > start) await nextTurn();
    rounds.push(...(await store.rounds(id, next, Math.min(SLICE, end - next))));
  }
  return rounds;
}
