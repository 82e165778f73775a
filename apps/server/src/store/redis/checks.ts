import type { Redis } from 'ioredis';
import type { Log } from '../../log.ts';

export async function checkVersion(redis: Redis, place: string): Promise<void> {
  const version = /^redis_version:(\d+)/m.exec(await redis.info('server'))?.[1];
  if (Number(version) < 7)
    throw new Error(`Redis at ${place} is version ${version ?? ''}. Use version 7 or later.`);
}

/** Warns of settings under which Redis can lose games. */
export async function checkDurability(redis: Redis, log: Log): Promise<void> {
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
