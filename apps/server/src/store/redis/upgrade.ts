import { setTimeout as pause } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { Log } from '../../log.ts';
import { FORMAT, hasRunningClock, newerFormat, reportUpgrade } from '../format.ts';
import { HEARTBEAT_NOTE } from '../note.ts';
import type { Purpose } from '../store.ts';
import { DUE_KEY, dueMember, FORMAT_KEY, gameKey, liveKey, noteKey, scanGames } from './keys.ts';

/** Stands from before the format is raised until the last room is upgraded. */
const UPGRADING_KEY = 'throwdown:upgrading';
const OLD_LIVE_KEY = 'throwdown:live';

/** Long enough for any running server to beat more than once. */
const LISTEN_MS = 2500;

/**
 * Checks the store's format, and for writing brings it up to date. Format 2 adds only indexes to format 1, so an older
 * store can be read as it is.
 */
export async function openFormat(redis: Redis, place: string, purpose: Purpose, log: Log): Promise<void> {
  if (purpose === 'write') await redis.set(FORMAT_KEY, FORMAT, 'NX');
  const format = Number(await redis.get(FORMAT_KEY));
  if (format > FORMAT) throw newerFormat(`The store at ${place}`, format);
  if (format !== 1 && format !== FORMAT) {
    throw new Error(
      `Redis at ${place} holds no Throwdown store, or a damaged one. Check the URL, or restore a backup.`,
    );
  }
  if (purpose === 'read') return;
  if (format < FORMAT) {
    if (await isOldServerRunning(redis)) {
      throw new Error(
        `A server of an older version is using the store at ${place}, so it cannot be upgraded. Stop every older server first.`,
      );
    }
    await redis.set(UPGRADING_KEY, format);
    // From here on an older server refuses the store.
    await redis.set(FORMAT_KEY, FORMAT);
  }
  if (await redis.exists(UPGRADING_KEY)) await buildIndexes(redis, log);
}

/** An older server drops the fields that it does not know when it writes, so it must never share the new format. */
async function isOldServerRunning(redis: Redis): Promise<boolean> {
  const beats = await redis.get(noteKey(HEARTBEAT_NOTE));
  if (beats === null || beats.includes('"servers":{}')) return false;
  // Whether the note changes, and not its times, tells a running server from one that was killed a moment ago.
  await pause(LISTEN_MS);
  const hasChanged = (await redis.get(noteKey(HEARTBEAT_NOTE))) !== beats;
  // The beat may be that of a new server, which has upgraded the store meanwhile.
  return hasChanged && Number(await redis.get(FORMAT_KEY)) < FORMAT;
}

/** Each step only adds hints, so it can be repeated, also by two servers at once. */
async function buildIndexes(redis: Redis, log: Log): Promise<void> {
  const report = reportUpgrade(log, null);
  for await (const games of scanGames(redis)) {
    await Promise.all(
      games.map(async (game) => {
        const [version, head] = await redis.hmget(gameKey(game), 'version', 'head');
        if (head && hasRunningClock(head)) await redis.zadd(DUE_KEY, 0, dueMember(game, Number(version)));
      }),
    );
    report(games.length);
  }
  await redis.zunionstore(liveKey('room'), 2, liveKey('room'), OLD_LIVE_KEY, 'AGGREGATE', 'MAX');
  await redis.del(OLD_LIVE_KEY, UPGRADING_KEY);
}
