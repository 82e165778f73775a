import { basename, dirname, join } from 'node:path';
import type { Contender, Launch, Server } from '../contender.ts';
import { openRoom } from '../load/protocol-1.ts';
import { inProject } from '../places.ts';
import { startServer } from '../program.ts';
import { startRedis } from './redis-server.ts';

export const sqlite: Contender = {
  start: (folder, launch) => serve(join(folder, 'throwdown.db'), launch),
  openRoom,
};

/** The build in the checkout that `BASELINE` names, on SQLite. */
export const baseline: Contender = {
  start(folder) {
    const checkout = process.env.BASELINE;
    if (!checkout) throw new Error('Set BASELINE to the folder of another checkout, after building it.');
    return serve(join(folder, 'throwdown.db'), {}, join(checkout, 'dist/throwdown.js'));
  },
  openRoom,
};

export const redis: Contender = {
  async start(folder, launch) {
    const store = await startRedis(folder);
    const first = await serve(store.url, launch);
    const servers = [first];
    return {
      ...first,
      async cpu() {
        const seconds = await Promise.all([store, ...servers].map((each) => each.cpu()));
        return seconds.reduce((sum, each) => sum + each);
      },
      async stop(signal) {
        await Promise.all(servers.map((server) => server.stop(signal)));
        await store.stop();
      },
      store: {
        url: store.url,
        cpu: store.cpu,
        memory: store.memory,
        async addServer() {
          const server = await serve(store.url, {});
          servers.push(server);
          return server.url;
        },
      },
    };
  },
  openRoom,
};

export function serve(
  store: string,
  { profile, limits }: Launch,
  executable = inProject('dist/throwdown.js'),
): Promise<Server> {
  return startServer([
    ...(profile === undefined
      ? []
      : ['--cpu-prof', `--cpu-prof-dir=${dirname(profile)}`, `--cpu-prof-name=${basename(profile)}`]),
    executable,
    ...['serve', '--host', '127.0.0.1', '--port', '0', '--store', store],
    ...(limits ? [] : ['--no-rate-limits']),
  ]);
}
