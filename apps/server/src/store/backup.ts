import { existsSync, rmSync } from 'node:fs';
import { DamageError } from '../errors.ts';
import { createLog } from '../log.ts';
import { UPTIME } from '../uptime/uptime.ts';
import { roundsOf } from './history.ts';
import { isRedis, openStore, UNFINISHED_COPY } from './open.ts';
import type { Store } from './store.ts';

// A backup is a SQLite store, whichever kind it was taken from. So it can be served as it is, or restored to either kind.

export interface Copied {
  rooms: number;
  /** The ids of the rooms that could not be read, and were left out. */
  damaged: string[];
}

/** Copies a store, which may be in use, into a new file. */
export async function backUp(store: string, file: string): Promise<Copied> {
  if (isRedis(file)) throw new Error("A backup is a file. Give a new file's path.");
  if (existsSync(file)) throw new Error(`${file} already exists. Give the backup a new name.`);
  return copy(store, file).finally(() => rmSync(`${file}.lock`, { force: true }));
}

/** Copies a backup into a store that has no rooms. */
export function restore(file: string, store: string): Promise<Copied> {
  return copy(file, store);
}

async function copy(from: string, to: string): Promise<Copied> {
  const log = createLog('warn', process.stderr);
  const source = await openStore(from, 'read', log);
  try {
    const target = await openStore(to, 'write', log);
    return await copyRooms(source, target).finally(() => target.close());
  } finally {
    await source.close();
  }
}

async function copyRooms(source: Store, target: Store): Promise<Copied> {
  for await (const ids of target.ids()) {
    if (ids.length > 0)
      throw new Error(
        'The store already has rooms, and nothing was changed. Restore into a new file or an empty Redis database.',
      );
  }
  await target.swapNote(UNFINISHED_COPY, '', 'yes');
  // With it, the time from now until the copy is served counts as an outage, and nobody loses on time.
  await target.swapNote(UPTIME.name, await target.note(UPTIME.name), await source.note(UPTIME.name));
  const copied: Copied = { rooms: 0, damaged: [] };
  const copyOne = async (id: string): Promise<void> => {
    try {
      if (await copyRoom(source, target, id)) copied.rooms++;
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      copied.damaged.push(id);
    }
  };
  for await (const ids of source.ids()) await Promise.all(ids.map(copyOne));
  await target.swapNote(UNFINISHED_COPY, 'yes', '');
  return copied;
}

/** History is only ever appended, so a head and the history that it counts agree even while play goes on. */
async function copyRoom(source: Store, target: Store, id: string): Promise<boolean> {
  const room = await source.load(id);
  if (room === null || room.expiresAt <= Date.now()) return false;
  const rounds = await roundsOf(source, id, 0, room.played);
  const matches = await Promise.all(
    Array.from({ length: room.match - 1 }, (_, index) => source.match(id, index + 1)),
  );
  return target.save({ room, from: 0, rounds, matches });
}
