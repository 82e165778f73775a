import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { nextSlice } from '../../apps/server/src/slices.ts';
import { startTestServer } from '../support/servers.ts';
import { closing, connect, http, makeRoom } from '../support/table.ts';

it('runs four slices in a turn however many jobs wait, and gives each job its turn', async () => {
  const done = [];
  const jobs = Array.from({ length: 10 }, async (_, job) => {
    for (let slice = 0; slice < 2; slice++) await nextSlice().then(() => done.push(job));
  });
  await nextTurn();
  expect(done).toEqual([0, 1, 2, 3]);
  await Promise.all(jobs);
  expect(done.join('')).toBe('01234567890123456789');
});

it('streams a long transcript compressed, whole and from any round', async () => {
  const server = await closing(startTestServer({ rateLimits: false }));
  const { room, key } = await makeRoom(server, { opponent: 'random', format: { kind: 'open' } });
  const ada = await connect(server, { room, key });
  for (let round = 1; round <= 450; round++) await ada.move(round, 'rock');
  const path = `/api/rooms/${room}/matches/1`;
  const short = (await http(server, `${path}?from=401`)).body;
  for (const encoding of ['gzip', 'br', 'identity']) {
    const { headers, body } = await http(server, path, undefined, { 'accept-encoding': encoding });
    expect(headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(body.rounds.map(({ round }) => round)).toEqual(
      Array.from({ length: 450 }, (_, index) => index + 1),
    );
    expect({ ...body, rounds: body.rounds.slice(400) }).toEqual(short);
  }
});

it('keeps an idle connection for longer than the 2 minutes that Caddy does', async () => {
  const server = await closing(startTestServer());
  const { headers } = await http(server, '/healthz', undefined, { connection: 'keep-alive' });
  expect(headers.get('keep-alive')).toBe('timeout=130');
});
