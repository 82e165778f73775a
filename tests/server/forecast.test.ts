import { writePast } from '@throwdown/protocol';
import { expect, it } from 'vitest';
import { startTestServer } from '../support/servers.ts';
import { closing, connect, http, makeRoom } from '../support/table.ts';

const ONLY_SCISSORS = writePast({ moves: ['rock', 'paper', 'scissors'] }, [
  Array(40).fill(['scissors', 'rock']),
]);

async function against(opponent, settings = {}) {
  const server = await closing(startTestServer());
  const seat = await makeRoom(server, { opponent, ...settings });
  return { server, seat, ada: await connect(server, seat) };
}

it("tells Oracle's forecast with the reveal and not before, and keeps it in the transcript", async () => {
  const { server, seat, ada } = await against('adaptive');
  expect(JSON.stringify([ada.events, await http(server, `/r/${seat.room}`)])).not.toContain('forecast');
  await ada.move(1, 'rock');
  const { forecast } = ada.latest('view').last;
  expect(Object.keys(forecast).sort()).toEqual(['paper', 'rock', 'scissors']);
  expect(forecast.rock + forecast.paper + forecast.scissors).toBeCloseTo(1, 9);
  expect((await http(server, `/api/rooms/${seat.room}/matches/1`)).body.rounds[0].forecast).toEqual(forecast);
});

it('has no forecast from Robot', async () => {
  const { ada } = await against('random');
  await ada.move(1, 'rock');
  expect(ada.latest('view').last).not.toHaveProperty('forecast');
});

it('carries on from the rounds that the player brings, also after a restart', async () => {
  const { server, seat, ada } = await against('adaptive', { past: ONLY_SCISSORS, format: { kind: 'open' } });
  expect(ada.latest('view').remembered).toBe(40);
  await server.restart();
  const back = await connect(server, seat);
  for (const round of [1, 2]) {
    await back.move(round, 'scissors');
    expect(back.latest('view').last.forecast.scissors).toBeGreaterThan(0.6);
  }
});

it.each([
  [{ opponent: 'random', past: ONLY_SCISSORS }, 'Only Oracle'],
  [{ opponent: 'adaptive', past: ['04'] }, '"past" must be'],
  [{ opponent: 'adaptive', past: ['00'.repeat(1001)] }, '"past" must be up to 1000 rounds'],
])('refuses the past of case %#', async (settings, message) => {
  await expect(makeRoom(await closing(startTestServer()), settings)).rejects.toThrow(message);
});
