import type { Log } from '../log.ts';
import { openSqlite } from './sqlite/open.ts';
import type { Purpose, Store } from './store.ts';

/** A note that stands while a backup or a restore is being written, so that half of one is never taken for the whole. */
export const UNFINISHED_COPY = 'unfinished-copy';

/**
 * Opens the store at a `redis://` or `rediss://` URL, or in a SQLite file, and loads only that store's driver.
 */
export async function openStore(location: string, purpose: Purpose, log: Log): Promise<Store> {
  const store = await openDriver(location, purpose, log);
  try {
    if ((await store.note(UNFINISHED_COPY)) === '') return store;
    throw new Error('That store is a backup or a restore that did not finish. Delete it, and make it again.');
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function openDriver(location: string, purpose: Purpose, log: Log): Promise<Store> {
  if (isRedis(location)) {
    const { openRedisStore } = await import('./redis/store.ts');
    return openRedisStore(location, purpose, log);
  }
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(location)?.[1];
  if (scheme !== undefined) {
    throw new Error(
      `A store cannot be a ${scheme}:// URL. Give a SQLite file's path, or a redis:// or rediss:// URL.`,
    );
  }
  if (/^([\w.-]+:\d+|:memory:)$/.test(location)) {
    throw new Error(
      `The store ${location} is neither a file's path nor a URL. Give a path, or redis://host:6379.`,
    );
  }
  return openSqlite(location, purpose, log);
}

export function isRedis(location: string): boolean {
  return /^rediss?:\/\//i.test(location);
}
