import type { Round } from '@throwdown/protocol';
import type { Redis, Result } from 'ioredis';
import type { Log } from '../../log.ts';
import type { MatchRecord, Room } from '../../game/room.ts';
import { FORMAT, newerFormat, readMatch, readRoom, readRounds } from '../format.ts';
import { appended, isLive, type Change, type Cluster, type Store } from '../store.ts';
import { redisCluster } from './cluster.ts';
import { connectRedis, describeRedis } from './connection.ts';

// A room is one hash, so that it expires as a whole: "version", "head", "r<position>" and "m<match>".
const ROOM = 'throwdown:room:';
const NOTE = 'throwdown:note:';
const LIVE = 'throwdown:live';
const FORMAT_KEY = 'throwdown:format';
const DAY_MS = 86_400_000;

// With the shebang, Redis refuses a script whole when it is out of memory or cannot write its disk.
const SAVE = `#!lua
local from, expires_in, id, live = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= from then return 0 end
-- Redis may have been emptied since this server started.
if from == '0' then redis.call('SET', KEYS[3], ${FORMAT}, 'NX') end
for first = 5, #ARGV, 1000 do
  redis.call('HSET', KEYS[1], unpack(ARGV, first, math.min(first + 999, #ARGV)))
end
redis.call('PEXPIRE', KEYS[1], expires_in)
if live == 'ended' then redis.call('ZREM', KEYS[2], id)
elseif live ~= 'unlisted' then redis.call('ZADD', KEYS[2], live, id) end
return 1`;

const SWAP = `#!lua
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1`;

declare module 'ioredis' {
  interface RedisCommander<Context> {
    saveRoom(values: (string | number)[]): Result<number, Context>;
    swapNote(key: string, from: string, to: string): Result<number, Context>;
  }
}

export async function openRedisStore(url: string, purpose: 'write' | 'read', log: Log): Promise<Store> {
  const redis = await connectRedis(url);
  try {
    await checkFormat(redis, describeRedis(url), purpose);
    if (purpose === 'write') await checkDurability(redis, log);
    return new RedisStore(redis, await connectRedis(url));
  } catch (error) {
    redis.disconnect();
    throw error;
  }
}

async function checkFormat(redis: Redis, place: string, purpose: 'write' | 'read'): Promise<void> {
  const version = /^redis_version:(\d+)/m.exec(await redis.info('server'))?.[1];
  if (Number(version) < 7)
    throw new Error(`Redis at ${place} is version ${version ?? ''}. Use version 7 or later.`);
  if (purpose === 'write') await redis.set(FORMAT_KEY, FORMAT, 'NX');
  const format = Number(await redis.get(FORMAT_KEY));
  if (format > FORMAT) throw newerFormat(`The store at ${place}`, format);
  if (format !== FORMAT)
    throw new Error(
      `Redis at ${place} holds no Throwdown store, or a damaged one. Check the URL, or restore a backup.`,
    );
}

async function checkDurability(redis: Redis, log: Log): Promise<void> {
  // A hosted Redis may keep its configuration to itself.
  const settings = (await redis.config('GET', 'append*', 'maxmemory-policy').catch(() => null)) as
    string[] | null;
  const valueOf = (name: string): string | undefined => settings?.[settings.indexOf(name) + 1];
  if (settings !== null && (valueOf('appendonly') !== 'yes' || valueOf('appendfsync') !== 'always')) {
    log.warn(
      'Redis can lose acknowledged moves if it crashes. Run it with --appendonly yes --appendfsync always.',
    );
  }
  if (settings !== null && valueOf('maxmemory-policy') !== 'noeviction') {
    log.warn('Redis may delete rooms when it is short of memory. Run it with --maxmemory-policy noeviction.');
  }
}

class RedisStore implements Store {
  readonly cluster: Cluster;
  readonly #redis: Redis;
  readonly #subscriber: Redis;

  constructor(redis: Redis, subscriber: Redis) {
    this.#redis = redis;
    this.#subscriber = subscriber;
    this.cluster = redisCluster(redis, subscriber);
    redis.defineCommand('saveRoom', { numberOfKeys: 3, lua: SAVE });
    redis.defineCommand('swapNote', { numberOfKeys: 1, lua: SWAP });
  }

  async load(id: string): Promise<Room | null> {
    const head = await this.#redis.hget(ROOM + id, 'head');
    return head === null ? null : readRoom(id, head);
  }

  async save(change: Change): Promise<boolean> {
    const { room, from } = change;
    const { rounds, matches } = appended(change);
    const listing = isLive(room) ? room.changedAt : room.listed ? 'ended' : 'unlisted';
    const written = await this.#redis.saveRoom([
      ...[ROOM + room.id, LIVE, FORMAT_KEY, from, room.expiresAt - room.changedAt, room.id, listing],
      ...['version', room.version, 'head', JSON.stringify(room)],
      ...rounds.flatMap(([position, record]) => [`r${position}`, record]),
      ...matches.flatMap(([position, record]) => [`m${position}`, record]),
    ]);
    return written === 1;
  }

  async rounds(id: string, start: number, count: number): Promise<Round[]> {
    const fields = Array.from({ length: count }, (_, index) => `r${start + index}`);
    return count === 0 ? [] : readRounds(id, await this.#redis.hmget(ROOM + id, ...fields), count);
  }

  async match(id: string, match: number): Promise<MatchRecord> {
    return readMatch(id, await this.#redis.hget(ROOM + id, `m${match}`));
  }

  live(since: number, limit: number): Promise<string[]> {
    return this.#redis.zrevrangebyscore(LIVE, '+inf', since, 'LIMIT', 0, limit);
  }

  async *ids(): AsyncIterable<string[]> {
    for await (const keys of this.#redis.scanStream({ match: `${ROOM}*`, count: 200 })) {
      yield (keys as string[]).map((key) => key.slice(ROOM.length));
    }
  }

  /** Redis expires the rooms by itself, which leaves their entries in the live list. */
  async sweep(now: number): Promise<void> {
    await this.#redis.zremrangebyscore(LIVE, '-inf', now - DAY_MS);
  }

  async note(name: string): Promise<string> {
    return (await this.#redis.get(NOTE + name)) ?? '';
  }

  async swapNote(name: string, from: string, to: string): Promise<boolean> {
    return (await this.#redis.swapNote(NOTE + name, from, to)) === 1;
  }

  async ping(): Promise<void> {
    await Promise.all([this.#redis.ping(), this.#subscriber.ping()]).catch((cause: unknown) => {
      const { host = '', port = '' } = this.#redis.options;
      throw new Error(
        `Redis at ${host}:${port} does not answer. Check that it is running and can be reached.`,
        { cause },
      );
    });
  }

  async close(): Promise<void> {
    this.#subscriber.disconnect();
    await this.#redis.quit().catch(() => this.#redis.disconnect());
  }
}
