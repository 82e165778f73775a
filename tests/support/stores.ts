import { afterAll, describe } from 'vitest';
import { startCluster } from './cluster.ts';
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

/** One cluster for the tests of a suite. The function that it returns gives it to a test, emptied. */
export function sharedCluster(options) {
  let starting;
  afterAll(async () => (await starting)?.close());
  return async () => {
    const cluster = await (starting ??= startCluster(options));
    await cluster.empty();
    return cluster;
  };
}

/** Runs a suite once for each kind of store. A cluster takes seconds to start, so it is left out unless asked for. */
export function describeEachStore(suite, { withCluster = false } = {}) {
  describe('on SQLite', () => suite(NEW_STORE.SQLite));
  describe.skipIf(WITHOUT_REDIS)('on Redis', () => suite(NEW_STORE.Redis));
  if (!withCluster) return;
  describe.skipIf(WITHOUT_REDIS)('on Redis Cluster', () => {
    const emptyCluster = sharedCluster();
    suite(async () => (await emptyCluster()).url);
  });
}
