import { inspect } from 'node:util';
import { newKey } from '@throwdown/client';
import Database from 'libsql';
import { expect, it } from 'vitest';
import { seededDice } from '../support/dice.ts';
import { spawnServer } from '../support/servers.ts';
import { closing, http, makeRoom, playRound, seatTwo } from '../support/table.ts';
import { body, head, poll, route } from './requests.ts';
import { command, frame, handshake } from './sockets.ts';
import { openWire } from './wire.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** How many inputs are on their way at once. */
const LANES = 50;

const refusedAs =
  (...codes) =>
  ({ answer }) =>
    answer?.ok === false && codes.includes(answer.code) && /\S.*\.$/.test(answer.message);
const isClientError = ({ status }) => status >= 400 && status < 500;

const INPUTS = [
  {
    send: command,
    count: 72_000,
    // Any text may name a room, so a proposal's refusal depends on who sent it.
    owed: (result) =>
      refusedAs(
        'invalid',
        ...(result.sent.includes('["propose"') ? ['no-such-room', 'not-seated'] : []),
      )(result),
  },
  { send: handshake, count: 18_000, owed: refusedAs('invalid', 'no-such-room', 'protocol-mismatch') },
  { send: frame, count: 1500, owed: (result) => result.answer === 'closed' || refusedAs('invalid')(result) },
  { send: body, count: 3000, owed: (result) => isClientError(result) && refusedAs('invalid')(result) },
  {
    send: route,
    count: 2000,
    owed: (result) => isClientError(result) && refusedAs('invalid', 'no-such-room')(result),
  },
  { send: head, count: 3000, owed: ({ status }) => status < 500 },
  { send: poll, count: 500, owed: ({ status }) => status < 500 },
];

it('answers 100,000 malformed messages and requests without a crash or a change to any room', async () => {
  // With the limits on, most would be turned away unread.
  const server = await closing(spawnServer({ args: ['--no-rate-limits', '--trust-proxy', '1'] }));
  const { target, table } = await setRooms(server);
  const before = dump(server.store);
  expect(before.games).toHaveLength(target.rooms.length);

  let answered = 0;
  for (const [kind, { send, count, owed }] of INPUTS.entries()) {
    const runLane = async (_, number) => {
      // Dice of its own, so that what a lane sends does not depend on how fast the others go.
      const [dice, lane] = [seededDice((SEED * INPUTS.length + kind) * LANES + number), {}];
      for (let left = count / LANES; left > 0; left--, answered++) {
        const result = await send(dice, target, lane);
        if (!owed(result))
          throw new Error(`${inspect(result, { maxStringLength: 400 })}\n${server.output()}`);
      }
      lane.wire?.close();
    };
    await Promise.all(Array.from({ length: LANES }, runLane));
  }

  expect(answered).toBe(100_000);
  expect(dump(server.store)).toEqual(before);
  expect(server.output()).not.toContain('"level":"error"');
  expect((await http(server, '/healthz')).status).toBe(200);
  expect((await playRound(table, 'paper', 'rock')).last.winner).toBe(0);
}, 300_000);

/** A room in each phase, with a connection to it for each seat, a stranger with a key and a spectator. */
async function setRooms(server) {
  const table = await seatTwo(server);
  const halfLocked = await seatTwo(server, { rules: 'lizard-spock' });
  await playRound(halfLocked, 'spock', 'rock');
  await halfLocked.ada.move(2, 'lizard');
  const over = await seatTwo(server, { format: { kind: 'first-to', wins: 1 } });
  await playRound(over, 'paper', 'rock');

  const players = [
    await makeRoom(server),
    await makeRoom(server, { opponent: 'random' }),
    ...[table, halfLocked, over].flatMap(({ room, ada, bo }) => [ada, bo].map(({ key }) => ({ room, key }))),
  ];
  const rooms = [...new Set(players.map(({ room }) => room))];
  const seats = [...players, ...rooms.flatMap((room) => [{ room, key: newKey() }, { room }])];
  const wires = await Promise.all(seats.map((auth) => closing(openWire(server, auth))));
  return { target: { server, rooms, seats, wires }, table };
}

function dump(file) {
  const db = new Database(file, { timeout: 5000 });
  const tables = ['games', 'records'].map((name) => [name, db.prepare(`SELECT * FROM ${name}`).all()]);
  db.close();
  return Object.fromEntries(tables);
}
