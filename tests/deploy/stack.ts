import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startProcess } from '../support/process.ts';
import { startRedis } from '../support/redis.ts';
import { freePort } from '../support/ports.ts';
import { scratchFolder } from '../support/scratch.ts';
import { spawnServer } from '../support/servers.ts';
import { closing } from '../support/table.ts';
import { ROOT } from './programs.ts';

/** What docker-compose.yml runs, as processes on loopback, until the running test ends. */
export async function startStack() {
  const redis = await closing(startRedis());
  const env = { TRUST_PROXY: '1', PUBLIC_URL: '', THROWDOWN_METRICS_PORT: '0' };
  const servers = await Promise.all([1, 2].map(() => closing(spawnServer({ store: redis.url, env }))));
  return { url: await startCaddy(servers), servers, redis };
}

export async function connectionsTo(server) {
  const metrics = await fetch(/Metrics: +(\S+)/.exec(server.output())[1]);
  return Number(/^throwdown_connections (\d+)/m.exec(await metrics.text())[1]);
}

/** The deployed Caddyfile, under global options that keep Caddy to loopback and away from certificates. */
async function startCaddy(servers) {
  const [folder, port] = [scratchFolder(), await freePort()];
  onTestFinished(folder.remove);
  const config = join(folder.path, 'Caddyfile');
  const options = ['admin off', 'auto_https off', 'default_bind 127.0.0.1'];
  writeFileSync(config, ['{', ...options, '}', `import "${join(ROOT, 'deploy/Caddyfile')}"`].join('\n'));
  const caddy = await startProcess('caddy', ['run', '--config', config], /serving initial configuration/, {
    env: {
      PATH: process.env.PATH,
      HOME: folder.path,
      SITE: `:${port}`,
      SERVERS: servers.map((server) => `127.0.0.1:${server.port}`).join(' '),
    },
  });
  onTestFinished(() => caddy.kill());
  return `http://127.0.0.1:${port}`;
}
