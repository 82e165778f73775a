import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { startTestServer } from '../support/servers.ts';
import { closing, connect, http, seatTwo } from '../support/table.ts';

/** All that the opponent, a spectator and HTTP are told while Ada's move is locked, and after Bo resigns on it. */
async function toldWhenAdaLocks(server, move) {
  const { room, ada, bo } = await seatTwo(server, { rules: 'lizard-spock', moveSeconds: 60 });
  const early = await connect(server, { room });
  const patched = await connect(server, { room, features: ['patches'] });
  const routes = () =>
    Promise.all(
      [`/api/rooms/${room}`, `/api/rooms/${room}/matches/1`, `/r/${room}`].map(
        async (path) => (await http(server, path)).body,
      ),
    );

  await ada.move(1, move);
  const late = await connect(server, { room });
  const whileLocked = await routes();
  await bo.send('quit', { match: 1 });
  await Promise.all(
    [bo, early, patched, late].map((each) => each.until('view', ({ phase }) => phase.kind === 'over')),
  );

  // Presence is sent on a timer, so its place among the rest varies.
  const frames = [bo, early, patched, late].map(({ events }) =>
    events.filter(([name]) => name !== 'presence'),
  );
  return JSON.stringify([frames, whileLocked, await routes()]).replaceAll(room, '<room>');
}

it('tells the opponent, spectators and HTTP exactly the same whichever move is locked', async () => {
  const server = await closing(startTestServer());
  const [first, ...others] = await Promise.all(
    ['rock', 'paper', 'scissors', 'lizard', 'spock'].map((move) => toldWhenAdaLocks(server, move)),
  );
  expect(first).toContain('"locked":[true,false]');
  expect(first).toContain('["patch",');
  expect(others).toEqual([first, first, first, first]);
});

it('never sends, logs or stores a key, and never sends or logs its hash', async () => {
  const server = await closing(startTestServer());
  const { room, ada, bo } = await seatTwo(server);
  await ada.move(1, 'rock');
  const answers = await Promise.all([
    http(server, `/api/rooms/${room}`),
    http(server, `/api/rooms/${room}/matches/1`),
    http(server, `/r/${room}`),
    http(server, '/api/rooms', `{"key": "${ada.key}" oops`),
    http(server, '/api/rooms', { name: 'Ada', key: `${ada.key}!` }),
  ]);
  const told = JSON.stringify([ada.events, bo.events, answers, server.logs]);
  const folder = dirname(server.store);
  const stored = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'latin1'))
    .join();

  for (const { key } of [ada, bo]) {
    const hash = createHash('sha256').update(key).digest('base64url');
    expect(stored).toContain(hash);
    expect(stored + told).not.toContain(key);
    expect(told).not.toContain(hash);
  }
});
