import type { Redis, Result } from 'ioredis';
import { messageOf } from '../../errors.ts';
import type { Log } from '../../log.ts';
import { FORMAT } from '../format.ts';
import { topicOf, type Due, type GameRef, type Purpose, type Store, type Write } from '../store.ts';
import { RedisBus } from './bus.ts';
import { checkDurability, checkVersion } from './checks.ts';
import { connectRedis, describeRedis } from './connection.ts';
import {
  DUE_KEY,
  dueMember,
  FORMAT_KEY,
  gameKey,
  liveKey,
  noteKey,
  readDueMember,
  scanGames,
} from './keys.ts';
import { openFormat } from './upgrade.ts';

const DAY_MS = 86_400_000;

// Answers nil if the version is wrong, and else with the game's former `due` and `live`.
// With the shebang, Redis refuses a script whole when it is out of memory or cannot write its disk.
const SAVE = `#!lua
local from, expires_in, channel, own_subscriptions, prefix, head = unpack(ARGV, 1, 6)
local before = redis.call('HMGET', KEYS[1], 'version', 'due', 'live')
if (before[1] or '0') ~= from then return nil end
local others = redis.call('PUBSUB', 'SHARDNUMSUB', channel)[2] - own_subscriptions
redis.call('HSET', KEYS[1], 'head', head, unpack(ARGV, 7, math.min(1006, #ARGV)))
for first = 1007, #ARGV, 1000 do
  redis.call('HSET', KEYS[1], unpack(ARGV, first, math.min(first + 999, #ARGV)))
end
redis.call('PEXPIRE', KEYS[1], expires_in)
if others > 0 then redis.call('SPUBLISH', channel, prefix .. head) end
return {before[2], before[3]}`;

const SWAP = `#!lua
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1`;

declare module 'ioredis' {
  interface RedisCommander<Context> {
    saveGame(values: (string | number)[]): Result<[due: string | null, live: string | null] | null, Context>;
    swapNote(key: string, from: string, to: string): Result<number, Context>;
  }
}

export async function openRedisStore(url: string, purpose: Purpose, log: Log): Promise<Store> {
  const redis = await connectRedis(url);
  try {
    await checkVersion(redis, describeRedis(url));
    await openFormat(redis, describeRedis(url), purpose, log);
    if (purpose === 'write') await checkDurability(redis, log);
    return new RedisStore(redis, new RedisBus(redis, await connectRedis(url)));
  } catch (error) {
    redis.disconnect();
    throw error;
  }
}

/** A write touches one key. The indexes are other keys, so they are only hints, which their readers check. */
class RedisStore implements Store {
  readonly bus: RedisBus;
  readonly #redis: Redis;

  constructor(redis: Redis, bus: RedisBus) {
    this.#redis = redis;
    this.bus = bus;
    redis.defineCommand('saveGame', { numberOfKeys: 1, lua: SAVE });
    redis.defineCommand('swapNote', { numberOfKeys: 1, lua: SWAP });
  }

  load(kind: string, id: string): Promise<string | null> {
    return this.#redis.hget(gameKey({ kind, id }), 'head');
  }

  async save(write: Write): Promise<boolean> {
    const { kind, id, from, version, dueAt, isLive } = write;
    const redis = this.#redis;
    // First, so that a crash in between leaves a hint too many and never one too few.
    if (dueAt !== null) await redis.zadd(DUE_KEY, 'LT', dueAt, dueMember(write, version));
    // Redis may have been emptied since this server started.
    if (from === 0) unawaited(redis.set(FORMAT_KEY, FORMAT, 'NX'));

    const before = await redis.saveGame([
      ...[gameKey(write), from, write.expiresAt - write.changedAt],
      ...this.bus.headDelivery(topicOf(write)),
      ...[write.head, 'version', version, 'due', dueAt ?? '', 'live', isLive ? 1 : ''],
      ...write.records.flatMap(([log, position, record]) => [`${log}${position}`, record]),
    ]);
    if (before === null) return false;

    const [wasDue, wasLive] = before;
    if (wasDue) unawaited(redis.zrem(DUE_KEY, dueMember(write, from)));
    if (isLive) unawaited(redis.zadd(liveKey(kind), write.changedAt, id));
    else if (wasLive) unawaited(redis.zrem(liveKey(kind), id));
    return true;
  }

  async remove(game: GameRef): Promise<void> {
    const [channel, , prefix] = this.bus.headDelivery(topicOf(game));
    await this.#redis.unlink(gameKey(game));
    await Promise.all([this.#redis.zrem(liveKey(game.kind), game.id), this.#redis.spublish(channel, prefix)]);
  }

  async records(game: GameRef, log: string, start: number, count: number): Promise<string[]> {
    const fields = Array.from({ length: count }, (_, index) => `${log}${start + index}`);
    const stored = count === 0 ? [] : await this.#redis.hmget(gameKey(game), ...fields);
    return stored.filter((record) => record !== null);
  }

  async due(now: number, limit: number): Promise<Due[]> {
    const flat = await this.#redis.zrangebyscore(DUE_KEY, '-inf', now, 'WITHSCORES', 'LIMIT', 0, limit);
    return flat.flatMap((member, index) =>
      index % 2 === 0 ? readDueMember(member, Number(flat[index + 1])) : [],
    );
  }

  async moveDue(due: Due, at: number | null): Promise<void> {
    const member = dueMember(due, due.version);
    await (at === null ? this.#redis.zrem(DUE_KEY, member) : this.#redis.zadd(DUE_KEY, 'XX', at, member));
  }

  live(kind: string, since: number, limit: number): Promise<string[]> {
    return this.#redis.zrevrangebyscore(liveKey(kind), '+inf', since, 'LIMIT', 0, limit);
  }

  games(): AsyncIterable<GameRef[]> {
    return scanGames(this.#redis);
  }

  /** Redis expires games by itself. This puts back any due time that the index has lost, and trims the live lists. */
  async sweep(now: number): Promise<void> {
    const kinds = new Set<string>();
    const reindex = async (game: GameRef): Promise<void> => {
      kinds.add(game.kind);
      const [version, due] = await this.#redis.hmget(gameKey(game), 'version', 'due');
      if (due) await this.#redis.zadd(DUE_KEY, 'NX', due, dueMember(game, Number(version)));
    };
    for await (const games of this.games()) await Promise.all(games.map(reindex));
    for (const kind of kinds) await this.#redis.zremrangebyscore(liveKey(kind), '-inf', now - DAY_MS);
  }

  async note(name: string): Promise<string> {
    return (await this.#redis.get(noteKey(name))) ?? '';
  }

  async swapNote(name: string, from: string, to: string): Promise<boolean> {
    return (await this.#redis.swapNote(noteKey(name), from, to)) === 1;
  }

  async ping(): Promise<void> {
    await Promise.all([this.#redis.ping(), this.bus.ping()]).catch((cause: unknown) => {
      const { host = '', port = '' } = this.#redis.options;
      throw new Error(
        `Redis at ${host}:${port} does not answer (${messageOf(cause)}). Check that it is running and can be reached.`,
        { cause },
      );
    });
  }

  async close(): Promise<void> {
    this.bus.close();
    await this.#redis.quit().catch(() => this.#redis.disconnect());
  }
}

/** For a command whose failure costs no game, and will show in the next heartbeat. */
function unawaited(command: Promise<unknown>): void {
  command.catch(() => undefined);
}
