import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

// Below 32,768, where systems begin to hand out ports of their own accord.
const [FIRST, COUNT] = [12_000, 10_000];

/**
 * A port that stays this process's, for a program that cannot pick its own or that restarts on the same one. One that
 * the system picked could go to any connection while the program is not listening. Other tests keep off it because
 * this process listens on its twin, `COUNT` higher, until it ends.
 */
export async function freePort() {
  for (;;) {
    const port = FIRST + randomInt(COUNT);
    const twin = await tryToListen(port + COUNT);
    const trial = twin?.unref() && (await tryToListen(port));
    if (!trial) continue;
    await new Promise((resolve) => trial.close(resolve));
    return port;
  }
}

/** Null if the port is taken. */
function tryToListen(port) {
  return new Promise((resolve, reject) => {
    const server = createServer().listen(port, '127.0.0.1', () => resolve(server));
    server.on('error', (error) => (error.code === 'EADDRINUSE' ? resolve(null) : reject(error)));
  });
}
