import type { Redis } from 'ioredis';
import { topicOf, type Due, type GameRef } from '../store.ts';

const PREFIX = 'throwdown:';

export const FORMAT_KEY = `${PREFIX}format`;

/** A sorted set of `<kind>:<id>:<version>`, by due time. */
export const DUE_KEY = `${PREFIX}due`;

/**
 * A game is one hash, so that it is written and expires as a whole, on one shard. Its fields are `version`, `head`,
 * `due`, `live`, and each log's name followed by a position.
 */
export function gameKey(game: GameRef): string {
  return PREFIX + topicOf(game);
}

/** A sorted set of ids, by the time of their last change. */
export function liveKey(kind: string): string {
  return `${PREFIX}live:${kind}`;
}

export function noteKey(name: string): string {
  return `${PREFIX}note:${name}`;
}

/**
 * Channels ignore the database's number, so without it two services on one Redis would hear each other. The braces
 * put a game's channel on the same shard as its key.
 */
export function channelOf(topic: string, database: number): string {
  return `${PREFIX}${database}:{${PREFIX}${topic}}`;
}

export function dueMember(game: GameRef, version: number): string {
  return `${topicOf(game)}:${version}`;
}

export function readDueMember(member: string, at: number): Due {
  const [kind = '', id = '', version] = member.split(':');
  return { kind, id, version: Number(version), at };
}

/** Every game in Redis, a few at a time. A game may come more than once. */
export async function* scanGames(redis: Redis): AsyncIterable<GameRef[]> {
  for await (const keys of redis.scanStream({ match: `${PREFIX}*`, type: 'hash', count: 200 })) {
    yield (keys as string[]).map((key) => {
      const [, kind = '', id = ''] = key.split(':');
      return { kind, id };
    });
  }
}
