import { readdirSync } from 'node:fs';
import { restore } from '@throwdown/server';
import { describe, expect, it } from 'vitest';
import { FORMAT } from '../../apps/server/src/store/format.ts';
import { WITHOUT_REDIS } from '../support/redis.ts';
import { startTestServer } from '../support/servers.ts';
import { describeEachStore } from '../support/stores.ts';
import { closing } from '../support/table.ts';
import { answersOf, expectWhole, FIXTURES, redisFixture, sqliteFixture } from './fixture.ts';

it('has fixtures of every format so far', () => {
  expect(readdirSync(FIXTURES).sort()).toEqual(
    Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`).sort(),
  );
});

describe.each(readdirSync(FIXTURES))('a store of %s opens whole, and play goes on', (format) => {
  async function check(store, writtenBy) {
    await expectWhole(await closing(startTestServer({ store })), answersOf(format, writtenBy));
  }

  it('in SQLite', async () => check(await sqliteFixture(format), 'sqlite'));

  it.skipIf(WITHOUT_REDIS)('in Redis', async () => check(await redisFixture(format), 'redis'));

  // A backup is a SQLite store.
  describeEachStore((newStore) => {
    it('restored from a backup', async () => {
      const store = await newStore();
      expect((await restore(await sqliteFixture(format), store)).damaged).toEqual([]);
      await check(store, 'sqlite');
    });
  });
});
