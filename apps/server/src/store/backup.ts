import { existsSync, rmSync } from 'node:fs';
import { DamageError } from '../errors.ts';
import { createLog } from '../log.ts';
import { entry, loadGame, readLog, toWrite, type Game, type StoredKind } from './games.ts';
import { HEARTBEAT_NOTE } from './note.ts';
import { isRedis, openStore, UNFINISHED_COPY } from './open.ts';
import type { GameRef, Store } from './store.ts';

// A backup is a SQLite store, whichever kind it was taken from. So it can be served as it is, or restored to either kind.

export interface Copied {
  /** How many games of each kind. */
  counts: Record<string, number>;
  /** The ids of the games that could not be read, and were left out. */
  damaged: string[];
}

/** Copies a store, which may be in use, into a new file. */
export async function backUp(
  kinds: readonly StoredKind<Game>[],
  store: string,
  file: string,
): Promise<Copied> {
  if (isRedis(file)) throw new Error("A backup is a file. Give a new file's path.");
  if (existsSync(file)) throw new Error(`${file} already exists. Give the backup a new name.`);
  return copyStore(kinds, store, file).finally(() => rmSync(`${file}.lock`, { force: true }));
}

/** Copies a store or a backup, of any format, into a store that has no games. */
export async function copyStore(
  kinds: readonly StoredKind<Game>[],
  from: string,
  to: string,
): Promise<Copied> {
  const log = createLog('warn', process.stderr);
  const source = await openStore(from, 'read', log);
  try {
    const target = await openStore(to, 'write', log);
    return await copyGames(kinds, source, target).finally(() => target.close());
  } finally {
    await source.close();
  }
}

async function copyGames(kinds: readonly StoredKind<Game>[], source: Store, target: Store): Promise<Copied> {
  for await (const games of target.games()) {
    if (games.length > 0)
      throw new Error(
        'The store already has rooms, and nothing was changed. Restore into a new file or an empty Redis database.',
      );
  }
  await target.swapNote(UNFINISHED_COPY, '', 'yes');
  // With the heartbeats, the time from now until the copy is served counts as an outage, and nobody loses on time.
  await target.swapNote(HEARTBEAT_NOTE, await target.note(HEARTBEAT_NOTE), await source.note(HEARTBEAT_NOTE));
  const { counts, damaged }: Copied = { counts: {}, damaged: [] };
  const copyOne = async ({ kind: name, id }: GameRef): Promise<void> => {
    try {
      const kind = kinds.find((each) => each.name === name);
      if (kind === undefined) throw new DamageError(`There is no kind of game called ${name}.`);
      if (await copyGame(source, target, kind, id)) counts[name] = (counts[name] ?? 0) + 1;
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      damaged.push(id);
    }
  };
  for await (const games of source.games()) await Promise.all(games.map(copyOne));
  await target.swapNote(UNFINISHED_COPY, 'yes', '');
  return { counts, damaged };
}

/** Logs are only ever appended to, so a head and the records that it counts agree even while play goes on. */
async function copyGame(source: Store, target: Store, kind: StoredKind<Game>, id: string): Promise<boolean> {
  const game = await loadGame(source, kind, id);
  const now = Date.now();
  if (game === null || game.expiresAt <= now) return false;
  const logs = kind.logs.map(async (log) => {
    const records = await readLog(
      source,
      { kind: kind.name, id },
      log,
      log.first,
      log.first + log.length(game),
    );
    return records.map((record) => entry(log, record));
  });
  const entries = (await Promise.all(logs)).flat();
  return target.save(toWrite(kind, { game, from: 0, entries }, { now, outages: [] }));
}
