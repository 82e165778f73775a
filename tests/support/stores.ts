import { describe } from 'vitest';
import { startRedis, WITHOUT_REDIS } from './redis.ts';
import { scratchFolder } from './scratch.ts';
import { closing } from './table.ts';

/** A place for a new store of each kind, which is removed when the running test ends. */
export const NEW_STORE = {
  async SQLite() {
    const folder = scratchFolder();
    await closing({ close: folder.remove });
    return `${folder.path}/test.db`;
  },
  async Redis() {
    return (await closing(startRedis())).url;
  },
};

/** Runs a suite once for each kind of store. */
export function describeEachStore(suite) {
  describe('on SQLite', () => suite(NEW_STORE.SQLite));
  describe.skipIf(WITHOUT_REDIS)('on Redis', () => suite(NEW_STORE.Redis));
}
