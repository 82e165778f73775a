import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Round } from '@throwdown/protocol';
import type { Store } from './store.ts';

/** How many rounds are read before the other rooms get a turn. */
const SLICE = 250;

/** A room's rounds from `start` up to `end`, however many they are. */
export async function roundsOf(store: Store, id: string, start: number, end: number): Promise<Round[]> {
  const rounds: Round[] = [];
  for (let next = start; next < end; next += SLICE) {
    if (next > start) await nextTurn();
    rounds.push(...(await store.rounds(id, next, Math.min(SLICE, end - next))));
  }
  return rounds;
}
