import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startProcess } from '../support/process.ts';
import { freePort } from '../support/ports.ts';
import { scratchFolder } from '../support/scratch.ts';
import { http, playRound, seatTwo } from '../support/table.ts';
import { ROOT } from './programs.ts';

const LAST_STAGE = readFileSync(join(ROOT, 'deploy/Dockerfile'), 'utf8')
  .split(/^FROM /m)
  .at(-1);

function instructions(name) {
  return [...LAST_STAGE.matchAll(new RegExp(`^${name} (.*)$`, 'gm'))].map(([, rest]) => rest);
}

/** Follows the last stage's COPY lines, with this checkout standing in for the build stage. */
function layOut(folder) {
  for (const line of instructions('COPY --from=build')) {
    const sources = line.split(' ');
    const target = sources.pop();
    for (const source of sources) {
      const to = join(folder, target, target.endsWith('/') ? basename(source) : '');
      cpSync(source.replace('/source/', ROOT), to, { recursive: true });
    }
  }
}

describe("the Dockerfile's last stage", () => {
  it('does not run as root', () => {
    expect(instructions('USER')).toEqual(['node']);
  });

  it('copies all that a server needs, and has a health check that tells up from down', async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    layOut(folder.path);
    const port = await freePort();
    const options = { cwd: folder.path, env: { HOST: '127.0.0.1', PORT: String(port) } };
    const [, ...args] = [...instructions('ENTRYPOINT'), ...instructions('CMD')].flatMap((list) =>
      JSON.parse(list),
    );
    const [, ...check] = JSON.parse(instructions('HEALTHCHECK .*? CMD')[0]);
    const health = () => spawnSync(process.execPath, check, options).status;

    const running = await startProcess(process.execPath, args, /is ready/, options);
    onTestFinished(() => running.kill());
    const server = { url: `http://127.0.0.1:${port}` };
    expect((await http(server, '/')).body).toContain('<title>');
    expect((await playRound(await seatTwo(server), 'paper', 'rock')).score).toEqual([1, 0]);
    expect(health()).toBe(0);
    expect(await running.kill('SIGTERM')).toBe(0);
    expect(health()).toBe(1);
  });
});
