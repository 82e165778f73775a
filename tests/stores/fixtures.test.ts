import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FORMAT } from '../../apps/server/src/store/format.ts';
import { startRedis, WITHOUT_REDIS } from '../support/redis.ts';
import { startTestServer } from '../support/servers.ts';
import { NEW_STORE } from '../support/stores.ts';
import { closing, connect, http } from '../support/table.ts';

const fixtures = new URL('fixtures/', import.meta.url);

it('has fixtures of every format so far', () => {
  expect(readdirSync(fixtures).sort()).toEqual(
    Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`).sort(),
  );
});

describe.each(readdirSync(fixtures))('a store of %s opens whole, and play goes on', (format) => {
  async function copyOf(name) {
    const file = await NEW_STORE.SQLite();
    copyFileSync(new URL(`${format}/${name}`, fixtures), file);
    return file;
  }

  async function check(store, answers) {
    const server = await closing(startTestServer({ store }));
    const { keys, rooms } = JSON.parse(readFileSync(new URL(`${format}/${answers}`, fixtures), 'utf8'));
    for (const { id, locked, view, transcripts } of Object.values(rooms)) {
      const ada = await connect(server, { room: id, key: keys[0] });
      // A wait that was running starts again in full.
      const waits = view.phase.msLeft ? { msLeft: 3000 } : view.phase.claimInMs ? { claimInMs: 120_000 } : {};
      expect(ada.latest('view')).toMatchObject({ ...view, phase: { ...view.phase, ...waits } });
      expect(ada.latest('you').locked?.move ?? null).toBe(locked);
      for (const transcript of transcripts) {
        expect((await http(server, `/api/rooms/${id}/matches/${transcript.match}`)).body).toMatchObject(
          transcript,
        );
      }
      if (view.phase.kind !== 'playing') continue;

      const mover = locked === null ? ada : await connect(server, { room: id, key: keys[1] });
      expect(await mover.move(view.phase.round, 'rock', view.match)).toEqual({ ok: true });
      const { last } = await ada.until('view', ({ version }) => version > view.version);
      expect([last.moves[0], last.proof?.commitment ?? null]).toEqual([
        locked ?? 'rock',
        view.phase.commitment,
      ]);
    }
    expect(Object.keys(rooms)).not.toEqual([]);
  }

  it('in SQLite', async () => {
    await check(await copyOf('sqlite.db'), 'sqlite.json');
  });

  it.skipIf(WITHOUT_REDIS)('in Redis', async () => {
    const folder = dirname(await copyOf('redis.rdb'));
    const redis = await closing(
      startRedis(['--dir', folder, '--dbfilename', 'test.db', '--appendonly', 'no']),
    );
    await check(redis.url, 'redis.json');
  });
});
