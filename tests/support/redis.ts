import { spawnSync } from 'node:child_process';
import { restartable, startProcess } from './process.ts';
import { freePort, scratchFolder } from './scratch.ts';

/** Tests that need Redis are skipped without it, which `npm test` announces. In CI they run, and fail. */
export const WITHOUT_REDIS = !process.env.CI && spawnSync('redis-server', ['--version']).status !== 0;

/** A Redis of the test's own, set up as docker-compose.yml sets it up. */
export async function startRedis(args = []) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const flags = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder.path, '--save', ''];
  const durable = ['--appendonly', 'yes', '--appendfsync', 'always'];
  const start = () =>
    startProcess('redis-server', [...flags, ...durable, ...args], /Ready to accept connections/);
  return Object.assign(await restartable(start, folder.remove), {
    url: `redis://127.0.0.1:${port}`,
    port,
    folder: folder.path,
  });
}
