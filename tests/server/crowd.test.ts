import { expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { spawnServer } from '../support/servers.ts';
import { closing, connect, makeRoom } from '../support/table.ts';

/** The lightest spectator that there can be. Resolves with "in", or with the refusal's message. */
function watch(server, room, address, sockets) {
  const socket = new WebSocket(`${server.url}/socket.io/?EIO=4&transport=websocket`, {
    headers: { 'x-forwarded-for': address },
  });
  sockets.push(socket);
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data) => {
      const frame = String(data);
      if (frame.startsWith('0')) socket.send(`40${JSON.stringify({ protocol: 1, room })}`);
      else if (frame === '2') socket.send('3');
      else if (frame.startsWith('40')) resolve('in');
      else if (frame.startsWith('44')) resolve(JSON.parse(frame.slice(2)).data.message);
    });
  });
}

it('takes 4,000 connections from an address and 5,000 spectators in a room, and still seats the players', async () => {
  const server = await closing(spawnServer({ args: ['--trust-proxy', '1'] }));
  const { room, key } = await makeRoom(server);
  const sockets = [];
  onTestFinished(() => sockets.forEach((socket) => socket.terminate()));
  const arrive = async (count, address) => {
    const answers = new Set();
    for (let left = count; left > 0; left -= 100) {
      const batch = Array.from({ length: Math.min(left, 100) }, () => watch(server, room, address, sockets));
      for (const answer of await Promise.all(batch)) answers.add(answer);
    }
    return [...answers];
  };

  expect(await arrive(4000, '203.0.113.1')).toEqual(['in']);
  expect(await arrive(1, '203.0.113.1')).toEqual([expect.stringContaining('Too many connections')]);
  expect(await arrive(1000, '203.0.113.3')).toEqual(['in']);
  expect(await arrive(1, '203.0.113.3')).toEqual([expect.stringContaining('as many spectators')]);
  expect((await connect(server, { room, key })).latest('you').seat).toBe(0);
}, 180_000);
