import { createAdapter } from '@socket.io/redis-adapter';
import type { Redis } from 'ioredis';
import type { Cluster } from '../store.ts';

/** Nothing binary is broadcast, and JSON is several times quicker than the adapter's MessagePack. */
const JSON_PARSER = {
  encode: JSON.stringify,
  decode: (message: Buffer): unknown => JSON.parse(message.toString()),
};

export function redisCluster(commands: Redis, subscriber: Redis): Cluster {
  // Channels ignore the database's number, so without it two services on one Redis would hear each other.
  const key = `throwdown:${commands.options.db ?? 0}`;
  return {
    adapter: createAdapter(forgiving(commands), forgiving(subscriber), { key, parser: JSON_PARSER }),
    onDrop(listener) {
      for (const connection of [commands, subscriber]) connection.on('close', listener);
    },
  };
}

/**
 * The adapter ignores the promises of these commands, so one that failed would end the process. Losing a
 * broadcast is safe, because everybody is brought up to date after a drop.
 */
function forgiving(redis: Redis): Redis {
  for (const name of ['publish', 'subscribe', 'psubscribe', 'unsubscribe', 'punsubscribe'] as const) {
    const send = redis[name].bind(redis) as (...values: unknown[]) => Promise<unknown>;
    Object.assign(redis, { [name]: (...values: unknown[]) => send(...values).catch(() => 0) });
  }
  return redis;
}
