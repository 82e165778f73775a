import { setTimeout as pause } from 'node:timers/promises';
import type { Log } from '../../log.ts';
import { FORMAT, hasRunningClock, newerFormat, reportUpgrade } from '../format.ts';
import { HEARTBEAT_NOTE } from '../note.ts';
import type { Purpose } from '../store.ts';
import { Indexes } from './indexes.ts';
import { FORMAT_KEY, gameKey, liveKey, noteKey, OLD_LIVE_KEY, UPGRADING_KEY } from './keys.ts';
import { TAKE_OVER_EXPIRY } from './scripts.ts';
import type { Shards } from './shards.ts';
import { walkGames } from './walk.ts';

/** Long enough for any running server to beat more than once. */
const LISTEN_MS = 2500;

/**
 * Checks the store's format, and for writing brings it up to date. Format 2 only adds to format 1, so an older store
 * can be read as it is.
 */
export async function openFormat(shards: Shards, purpose: Purpose, log: Log): Promise<void> {
  const { place } = shards.address;
  if (purpose === 'write') await shards.write(FORMAT_KEY, (redis) => redis.set(FORMAT_KEY, FORMAT, 'NX'));
  const format = Number(await get(shards, FORMAT_KEY));
  if (format > FORMAT) throw newerFormat(`The store at ${place}`, format);
  if (format !== 1 && format !== FORMAT) {
    throw new Error(
      `Redis at ${place} holds no Throwdown store, or a damaged one. Check the URL, or restore a backup.`,
    );
  }
  if (purpose === 'read') return;
  if (format < FORMAT) {
    if (await isOldServerRunning(shards)) {
      throw new Error(
        `A server of an older version is using the store at ${place}, so it cannot be upgraded. Stop every older server first.`,
      );
    }
    await shards.write(UPGRADING_KEY, (redis) => redis.set(UPGRADING_KEY, format));
    // From here on an older server refuses the store.
    await shards.write(FORMAT_KEY, (redis) => redis.set(FORMAT_KEY, FORMAT));
  }
  if ((await get(shards, UPGRADING_KEY)) !== null) await upgradeRooms(shards, log);
}

function get(shards: Shards, key: string): Promise<string | null> {
  return shards.send(key, (redis) => redis.get(key));
}

/** An older server drops the fields that it does not know when it writes, so it must never share the new format. */
async function isOldServerRunning(shards: Shards): Promise<boolean> {
  const beats = await get(shards, noteKey(HEARTBEAT_NOTE));
  if (beats === null || beats.includes('"servers":{}')) return false;
  // Whether the note changes, and not its times, tells a running server from one that was killed a moment ago.
  await pause(LISTEN_MS);
  const hasChanged = (await get(shards, noteKey(HEARTBEAT_NOTE))) !== beats;
  // The beat may be that of a new server, which has upgraded the store meanwhile.
  return hasChanged && Number(await get(shards, FORMAT_KEY)) < FORMAT;
}

/** Each step can be repeated, also by two servers at once. No cluster ever held format 1. */
async function upgradeRooms(shards: Shards, log: Log): Promise<void> {
  const [indexes, report] = [new Indexes(shards), reportUpgrade(log, null)];
  for await (const games of walkGames(shards)) {
    await Promise.all(
      games.map(async (game) => {
        const key = gameKey(game);
        await shards.write(key, (redis) => redis.eval(TAKE_OVER_EXPIRY, 1, key));
        const [version, head] = await shards.send(key, (redis) => redis.hmget(key, 'version', 'head'));
        if (head && hasRunningClock(head)) await indexes.addDue({ ...game, version: Number(version), at: 0 });
      }),
    );
    report(games.length);
  }
  const live = liveKey('room', '');
  await shards.write(live, (redis) => redis.zunionstore(live, 2, live, OLD_LIVE_KEY, 'AGGREGATE', 'MAX'));
  await shards.write(UPGRADING_KEY, (redis) => redis.del(OLD_LIVE_KEY, UPGRADING_KEY));
}
