import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { io } from 'socket.io-client';
import { manualClock } from '../../support/clock.ts';
import { startRedis } from '../../support/redis.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { INCIDENTS } from '../conversation.ts';
import { SCENES } from './scenes.ts';
import { startWiretap } from './wiretap.ts';

/** Plays a scene between the client and the server of a built checkout, and answers with all that they said. */
export async function recordConversation(checkout, name) {
  const load = (path) => import(pathToFileURL(join(checkout, path)).href);
  const client = await load('packages/client/src/index.ts');
  const { startServer } = await load('apps/server/src/index.ts');

  const [folder, clock] = [scratchFolder(), manualClock()];
  const redis = name.startsWith('redis-') ? await startRedis() : null;
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    store: redis?.url ?? join(folder.path, 'recording.db'),
    pageFolder: join(checkout, 'dist/web'),
    logLevel: 'silent',
    clock,
  });
  const entries = [{ store: redis ? 'redis' : 'sqlite' }];
  const wiretap = await startWiretap(server.url, entries);
  const connections = [];

  async function step(doing) {
    const outcome = await doing;
    await wiretap.quiet();
    return outcome;
  }
  function opened(connection) {
    connections.push(connection);
    return step(connection);
  }
  try {
    await SCENES[name]({
      client,
      server: wiretap.url,
      step,
      follow: (room, key) => opened(client.followRoom({ server: wiretap.url, room, key })),
      /** For a handshake that the client would never make. */
      connect: (auth) => opened(io(wiretap.url, { auth, transports: ['websocket'], forceNew: true })),
      happen(happens, ms) {
        entries.push({ happens, ms });
        return step(INCIDENTS[happens]({ clock, redis, url: server.url }, ms));
      },
    });
    return [...entries];
  } finally {
    for (const connection of connections) connection.close();
    wiretap.close();
    await server.close();
    await redis?.close();
    folder.remove();
  }
}
