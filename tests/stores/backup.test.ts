import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { WITHOUT_REDIS } from '../support/redis.ts';
import { EXECUTABLE, startTestServer } from '../support/servers.ts';
import { NEW_STORE } from '../support/stores.ts';
import { closing, connect, http, playRound, seatTwo } from '../support/table.ts';

function throwdown(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [EXECUTABLE, ...args], { encoding: 'utf8' });
  return [status, (stdout + stderr).trim()];
}

// A backup is the same file whichever store it came from, so each store need be the source and the target only once.
const moves = WITHOUT_REDIS
  ? [['SQLite', 'SQLite']]
  : [
      ['SQLite', 'Redis'],
      ['Redis', 'SQLite'],
    ];

it.each(moves)('backs up %s while it serves, and restores it to %s', async (from, to) => {
  const server = await closing(startTestServer({ store: await NEW_STORE[from]() }));
  const table = await seatTwo(server, { format: { kind: 'first-to', wins: 1 }, moveSeconds: 30 });
  await playRound(table, 'paper', 'rock');
  await Promise.all([table.ada, table.bo].map((player) => player.send('rematch', { match: 1 })));
  await table.ada.move(1, 'scissors', 2);

  const transcript = `/api/rooms/${table.room}/matches/1`;
  const { body: played } = await http(server, transcript);

  const [file, store] = [await NEW_STORE.SQLite(), await NEW_STORE[to]()];
  expect(throwdown('backup', file, '--store', server.store)).toEqual([0, 'Backed up 1 room.']);
  expect(readdirSync(dirname(file))).toEqual(['test.db']);
  expect(throwdown('restore', file, '--store', store)).toEqual([0, 'Restored 1 room.']);
  expect(throwdown('restore', file, '--store', store)).toEqual([
    1,
    expect.stringContaining('already has rooms'),
  ]);

  const restored = await closing(startTestServer({ store }));
  expect((await http(restored, transcript)).body).toEqual(played);
  const ada = await connect(restored, { room: table.room, key: table.ada.key });
  expect(ada.latest('you').locked).toEqual({ match: 2, round: 1, move: 'scissors' });
  expect(ada.latest('view').phase.msLeft).toBe(30_000);
});

it('overwrites no file, and makes none from a store that does not exist', async () => {
  const server = await closing(startTestServer());
  expect(throwdown('backup', server.store, '--store', server.store)).toEqual([
    1,
    expect.stringContaining('already exists'),
  ]);
  const [file, missing] = [await NEW_STORE.SQLite(), await NEW_STORE.SQLite()];
  expect(throwdown('backup', file, '--store', missing)).toEqual([
    1,
    expect.stringContaining('There is no file'),
  ]);
  expect([existsSync(file), existsSync(missing)]).toEqual([false, false]);
});
