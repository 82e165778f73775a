import { createRoom, fetchView, followRoom, newKey } from '@throwdown/client';
import { backUp } from '@throwdown/server';
import { expect, it } from 'vitest';
import { startRelay } from '../support/relay.ts';
import { startTestServer } from '../support/servers.ts';
import { closing, playRound, seatTwo } from '../support/table.ts';

/** Ada has a second connection, through the client and over a network that can be broken. */
async function setUp() {
  const server = await closing(startTestServer());
  const relay = await closing(startRelay(server.port));
  const table = await seatTwo(server, { format: { kind: 'open' } });
  const client = await closing(followRoom({ server: relay.url, room: table.room, key: table.ada.key }));
  await client.until(({ canMove }) => canMove);
  return { server, relay, table, client };
}

const movesOf = ({ rounds }) => rounds.map(({ moves }) => moves.join('-'));

it('shows a move as locked only once it is stored, and says so when the network has died without a word', async () => {
  const { relay, client } = await setUp();
  relay.silence();
  const answer = client.move('rock');
  expect(await client.until(({ connection }) => connection === 'offline')).toMatchObject({
    sending: 'rock',
    locked: null,
    canMove: false,
  });
  relay.resume();
  expect(await answer).toEqual({ ok: true });
  expect(client.state).toMatchObject({ connection: 'online', sending: null, locked: 'rock' });
});

it('counts a move once when its acknowledgement is lost', async () => {
  const { relay, table, client } = await setUp();
  await table.bo.move(1, 'scissors');
  relay.silence('down');
  const answer = client.move('rock');
  await table.bo.until('view', ({ last }) => last);
  relay.resume();
  expect(await answer).toEqual({ ok: true });
  expect(client.state).toMatchObject({
    canMove: true,
    view: { score: [1, 0], phase: { round: 2, locked: [false, false] } },
  });
});

it('never plays a late move into a later round, and fills in the rounds that it missed', async () => {
  const { relay, table, client } = await setUp();
  relay.silence();
  const answer = client.move('scissors');
  for (const move of ['rock', 'paper', 'scissors']) await playRound(table, 'rock', move);
  relay.resume();
  expect(await answer).toMatchObject({ code: 'stale' });
  const state = await client.until(({ rounds }) => rounds.length === 3);
  expect(movesOf(state)).toEqual(['rock-rock', 'rock-paper', 'rock-scissors']);
  expect(state.canMove).toBe(true);
});

it('believes a server that has gone back in time, and drops the rounds that it lost', async () => {
  const { server, table, client } = await setUp();
  await playRound(table, 'rock', 'paper');
  await backUp(server.store, `${server.store}.earlier`);
  await playRound(table, 'paper', 'paper');
  await client.until(({ rounds }) => rounds.length === 2);

  await server.stop();
  await closing(startTestServer({ store: `${server.store}.earlier`, port: server.port }));
  expect(
    movesOf(await client.until(({ view, rounds }) => view.phase.round === 2 && rounds.length > 0)),
  ).toEqual(['rock-paper']);
});

it('gives up on a room that does not exist, and says why', async () => {
  const server = await closing(startTestServer());
  const client = followRoom({ server: server.url, room: 'nosuchroom', key: newKey() });
  expect(await client.sit('Bo')).toMatchObject({ code: 'no-such-room' });
  expect(client.state.connection).toBe('refused');
  await expect(client.until(({ view }) => view)).rejects.toThrow('There is no such room.');
});

it('answers a command that is still on its way when it is closed', async () => {
  const { relay, client } = await setUp();
  relay.silence();
  const answer = client.move('rock');
  client.close();
  expect(await answer).toMatchObject({ code: 'unavailable' });
});

it('reports a server that cannot be reached as a refusal', async () => {
  const server = await closing(startTestServer());
  await server.stop();
  expect(await createRoom(server.url, { name: 'Ada', key: newKey() })).toMatchObject({ code: 'unavailable' });
});

it('stops offering a move once its room is gone, so that a loop of moves ends', async () => {
  const { server, client } = await setUp();
  await server.stop();
  await closing(startTestServer({ port: server.port }));
  await client.until(({ connection }) => connection === 'refused');
  await expect(client.until(({ canMove }) => canMove)).rejects.toThrow('There is no such room.');
});

it('rejects a wait whose test throws, and carries on', async () => {
  const { table, client } = await setUp();
  const waiting = expect(client.until(({ locked, view }) => locked && view.last.round)).rejects.toThrow(
    TypeError,
  );
  expect(await client.move('rock')).toEqual({ ok: true });
  await waiting;
  await table.bo.move(1, 'paper');
  expect(movesOf(await client.until(({ view }) => view.last))).toEqual(['rock-paper']);
});

it('aims commands that are given before the first view at the match that it shows', async () => {
  const { server, table } = await setUp();
  await table.ada.send('quit', { match: 1 });
  for (const player of [table.ada, table.bo]) await player.send('rematch', { match: 1 });
  const client = followRoom({ server: server.url, room: table.room, key: table.ada.key });
  expect(await Promise.all([client.move('paper'), client.quit(), client.rematch()])).toEqual(
    Array(3).fill({ ok: true }),
  );
  expect(client.state.view).toMatchObject({ match: 2, phase: { kind: 'over', rematch: [true, false] } });
  client.close();
});

it("takes a server's address as people write it, and names one that is none", async () => {
  const { server, table } = await setUp();
  for (let round = 0; round < 3; round++) await playRound(table, 'rock', 'paper');
  for (const written of [`${server.url}/`, ` 127.0.0.1:${server.port} `]) {
    const client = await closing(followRoom({ server: written, room: table.room }));
    expect(movesOf(await client.until(({ rounds }) => rounds.length > 0))).toHaveLength(3);
  }
  const nowhere = { server: '', room: table.room };
  expect(await fetchView(nowhere)).toMatchObject({ code: 'invalid' });
  expect(() => followRoom(nowhere)).toThrow("is not a server's address");
});
