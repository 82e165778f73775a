import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { Redis } from 'ioredis';
import type { Contender, Server } from '../contender.ts';
import { openRoom } from '../load/protocol-1.ts';
import { inProject } from '../places.ts';
import { startProgram, startServer } from '../program.ts';

export const sqlite: Contender = {
  start: (folder, profile) => serve(join(folder, 'throwdown.db'), profile),
  openRoom,
};

export const redis: Contender = {
  async start(folder, profile) {
    const port = await freePort();
    const place = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder];
    const durable = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'always'];
    const store = await startProgram('redis-server', [...place, ...durable], /Ready to accept connections/);
    const server = await serve(`redis://127.0.0.1:${port}`, profile);
    const client = new Redis(port, '127.0.0.1');
    return {
      ...server,
      cpu: async () => (await server.cpu()) + (await cpuOf(client)),
      async stop(signal) {
        client.disconnect();
        await server.stop(signal);
        await store.stop('SIGKILL');
      },
    };
  },
  openRoom,
};

function serve(store: string, profile: string | null): Promise<Server> {
  return startServer([
    ...(profile === null
      ? []
      : ['--cpu-prof', `--cpu-prof-dir=${dirname(profile)}`, `--cpu-prof-name=${basename(profile)}`]),
    inProject('dist/throwdown.js'),
    ...['serve', '--host', '127.0.0.1', '--port', '0', '--store', store, '--no-rate-limits'],
  ]);
}

/** Redis's own seconds, and those of the children that rewrite its log. */
async function cpuOf(client: Redis): Promise<number> {
  const times = (await client.info('cpu')).matchAll(/^used_cpu_(?:sys|user)(?:_children)?:([\d.]+)/gm);
  return [...times].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}
