import { Redis } from 'ioredis';
import { messageOf } from '../../errors.ts';

const PATIENCE_MS = 2000;

/** A Redis URL without its password, for messages. */
export function describeRedis(url: string): string {
  if (!URL.canParse(url))
    throw new Error('The store is not a valid Redis URL. Write it as redis://host:6379.');
  const { protocol, host, pathname } = new URL(url);
  if (!/^\/?\d*$/.test(pathname))
    throw new Error("A Redis URL's path is the number of a database, as in redis://host:6379/0.");
  return `${protocol}//${host}${pathname}`;
}

/** A connection whose commands fail at once while Redis is away, and which comes back when Redis does. */
export async function connectRedis(url: string): Promise<Redis> {
  const place = describeRedis(url);
  const redis = new Redis(
    url.replace(/^\w+/, (scheme) => scheme.toLowerCase()),
    {
      lazyConnect: true,
      connectTimeout: PATIENCE_MS,
      socketTimeout: PATIENCE_MS,
      disconnectTimeout: 200,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      // A write that was refused as unavailable must not be made later, when the engine no longer expects it.
      autoResendUnfulfilledCommands: false,
      // The bus subscribes again by itself, and so knows whether that worked.
      autoResubscribe: false,
      retryStrategy: () => 200,
      // After a failover, the old primary answers but takes no writes.
      reconnectOnError: ({ message }) => message.startsWith('READONLY'),
    },
  );
  // Once connected, a fault shows in the commands that it fails.
  const faults: unknown[] = [];
  redis.on('error', (error) => (faults[0] ??= error));
  await redis.connect().catch((error: unknown) => faults.push(error));
  if (faults.length === 0) return batchCommands(redis);
  redis.disconnect();
  const cause = messageOf(faults[0]);
  const cure = /^(NOAUTH|WRONGPASS)/.test(cause)
    ? 'Give its password in the URL, as in redis://:password@host:6379.'
    : "Start it, or correct the store's URL.";
  throw new Error(`Redis at ${place} cannot be used (${cause}). ${cure}`);
}

/** Sends the commands that are given together in one write, which saves system calls here and syncs in Redis. */
function batchCommands(redis: Redis): Redis {
  const send = redis.sendCommand.bind(redis);
  redis.sendCommand = (...command) => {
    const { stream } = redis;
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return send(...command);
  };
  return redis;
}
