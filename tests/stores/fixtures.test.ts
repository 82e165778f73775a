import { readdirSync } from 'node:fs';
import { backUp, restore } from '@throwdown/server';
import { Redis } from 'ioredis';
import { describe, expect, it } from 'vitest';
import { FORMAT } from '../../apps/server/src/store/format.ts';
import { WITHOUT_REDIS } from '../support/redis.ts';
import { startTestServer } from '../support/servers.ts';
import { describeEachStore, NEW_STORE } from '../support/stores.ts';
import { closing, http, playRound, seatTwo } from '../support/table.ts';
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

  it.skipIf(WITHOUT_REDIS)('in Redis under a keyPrefix, with two servers and a backup', async () => {
    const [url, prefix] = [await redisFixture(format), 'ours[1]:'];
    const redis = new Redis(url);
    for (const key of await redis.keys('*')) await redis.rename(key, prefix + key);
    const store = `${url}?keyPrefix=${encodeURIComponent(prefix)}`;
    const one = await closing(startTestServer({ store }));
    await expectWhole(one, answersOf(format, 'redis'));

    const table = await seatTwo(one, {}, await closing(startTestServer({ store, clock: one.clock })));
    expect((await playRound(table, 'rock', 'paper')).score).toEqual([0, 1]);
    const file = await NEW_STORE.SQLite();
    await backUp(store, file);
    const copy = await closing(startTestServer({ store: file }));
    expect((await http(copy, `/api/rooms/${table.room}`)).body.score).toEqual([0, 1]);
    expect((await redis.keys('*')).filter((key) => !key.startsWith(prefix))).toEqual([]);
    redis.disconnect();
  });

  // A backup is a SQLite store.
  describeEachStore((newStore) => {
    it('restored from a backup', async () => {
      const store = await newStore();
      expect((await restore(await sqliteFixture(format), store)).damaged).toEqual([]);
      await check(store, 'sqlite');
    });
  });
});
