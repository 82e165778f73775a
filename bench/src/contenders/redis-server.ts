import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Redis } from 'ioredis';
import { startProgram } from '../program.ts';

export interface RedisServer {
  url: string;
  /** Its own seconds, and those of the children that rewrite its log. */
  cpu: () => Promise<number>;
  /** The bytes that it holds. */
  memory: () => Promise<number>;
  stop(): Promise<void>;
}

/** A Redis that syncs every write to a log in `folder`. */
export async function startRedis(folder: string): Promise<RedisServer> {
  const port = await freePort();
  const place = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder];
  const durable = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'always'];
  const program = await startProgram('redis-server', [...place, ...durable], /Ready to accept connections/);
  const client = new Redis(port, '127.0.0.1');
  const total = async (section: string, fields: RegExp): Promise<number> =>
    [...(await client.info(section)).matchAll(fields)].reduce((sum, [, value]) => sum + Number(value), 0);
  return {
    url: `redis://127.0.0.1:${port}`,
    cpu: () => total('cpu', /^used_cpu_(?:sys|user)(?:_children)?:([\d.]+)/gm),
    memory: () => total('memory', /^used_memory:(\d+)/gm),
    async stop() {
      client.disconnect();
      await program.stop('SIGKILL');
    },
  };
}

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}
