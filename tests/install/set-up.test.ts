import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { converse, ROOT, testFolder } from '../terminal/throwdown.ts';

/** A copy of the set-up scripts, with an `npx` that installs nothing. Answers with a way to run the install, or another script. */
function project(cwd = testFolder()) {
  for (const path of ['scripts', 'package.json', 'pnpm-lock.yaml'])
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  const bin = join(cwd, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, 'npx'), '#!/bin/sh\n');
  chmodSync(join(bin, 'npx'), 0o755);
  return (version, action = "(await import('./scripts/set-up.js')).install()") => {
    const script = `
      Object.defineProperty(process, 'version', { value: 'v${version}' });
      Object.defineProperty(process.versions, 'node', { value: '${version}' });
      ${action};`;
    const env = { PATH: bin + delimiter + process.env.PATH };
    return converse([process.execPath, '--input-type=module', '--eval', script], { cwd, env }).ended;
  };
}

it.each(['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'refuses Node %s in one line',
  async (version) => {
    const { code, stderr } = await project()(version);
    expect(code).toBe(1);
    expect(stderr).toMatch(
      new RegExp(`^Throwdown cannot be built with Node ${version}\\. Install Node 22.12.*\\n$`),
    );
  },
);

it('installs once for a version of Node, and again for another', async () => {
  const installWith = project();
  const printed = [];
  for (const version of ['20.19.0', '20.19.0', '22.12.0', '24.0.0'])
    printed.push((await installWith(version)).stderr);
  expect(printed).toEqual(['Installing…\n', '', 'Installing…\n', 'Installing…\n']);
});

it('builds before it starts, whenever the build is missing or a source has changed', async () => {
  const cwd = testFolder();
  const run = project(cwd);
  for (const folder of ['apps', 'packages']) mkdirSync(join(cwd, folder));
  writeFileSync(join(cwd, 'tsconfig.base.json'), '');
  writeFileSync(
    join(cwd, 'scripts/bundle.js'),
    `import { mkdirSync, writeFileSync } from 'node:fs';
     mkdirSync('dist', { recursive: true });
     writeFileSync('dist/throwdown.js', 'console.error(process.argv.at(-1))');`,
  );
  const start = async () => (await run('24.0.0', "await import('./scripts/start.js')")).stderr;
  expect([await start(), await start()]).toEqual(['Installing…\nBuilding…\nserve\n', 'serve\n']);
  rmSync(join(cwd, 'dist'), { recursive: true });
  expect(await start()).toBe('Building…\nserve\n');
  writeFileSync(join(cwd, 'apps/new.ts'), '');
  expect(await start()).toBe('Building…\nserve\n');
});
