import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { restartable, startProcess } from './process.ts';
import { freePort } from './ports.ts';
import { scratchFolder } from './scratch.ts';

/** Tests that need Redis are skipped without it, which `npm test` announces. In CI they run, and fail. */
export const WITHOUT_REDIS = !process.env.CI && spawnSync('redis-server', ['--version']).status !== 0;

/** A Redis of the test's own, set up as docker-compose.yml sets it up. */
export async function startRedis(args = [], port = null) {
  port ??= await freePort();
  const folder = scratchFolder();
  const flags = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder.path, '--save', ''];
  const durable = ['--appendonly', 'yes', '--appendfsync', 'always'];
  let client = null;
  const start = () => {
    client = null;
    return startProcess('redis-server', [...flags, ...durable, ...args], /Ready to accept connections/);
  };
  return Object.assign(await restartable(start, folder.remove), {
    url: `redis://127.0.0.1:${port}`,
    port,
    folder: folder.path,
    /** Runs a command as the default user. The connection ends with the process. */
    call(...command) {
      if (client === null || client.status === 'end') {
        client = new Redis(port, '127.0.0.1', { retryStrategy: null, enableReadyCheck: false });
        client.on('error', () => undefined);
      }
      return client.call(...command);
    },
  });
}

/** The rules that docs/redis.md gives a server's user. */
export function documentedUser() {
  const page = readFileSync(new URL('../../docs/redis.md', import.meta.url), 'utf8');
  return /^ACL SETUSER throwdown on >\S+ (.*)$/m.exec(page)[1].split(' ');
}

/** Redis tells of its own state only when it is asked. This asks until `check` answers true without throwing. */
export async function eventually(check, patienceMs = 30_000) {
  const deadline = performance.now() + patienceMs;
  let failure = '';
  for (; performance.now() < deadline; await pause(50)) {
    try {
      if (await check()) return;
    } catch (error) {
      failure = error.message;
    }
  }
  throw new Error(`This never came true: ${check}\n${failure}`);
}
