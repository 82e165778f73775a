import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startTestServer } from '../support/servers.ts';
import { closing } from '../support/table.ts';
import { converse, ROOT, testFolder } from '../terminal/throwdown.ts';
import { RELEASES } from './releases.ts';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const FLAGS = '--strict --verbatimModuleSyntax --skipLibCheck false --module nodenext --target es2022';

it.each(RELEASES)(
  'compiles and runs a program typed against the exports of release %s',
  async (_, folder) => {
    const cwd = testFolder();
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(ROOT, join(cwd, 'node_modules/throwdown'), 'junction');
    cpSync(join(folder, 'program.mts'), join(cwd, 'program.mts'));
    const node = (...args) => converse([process.execPath, ...args], { cwd }).ended;

    expect(await node(TSC, ...FLAGS.split(' '), 'program.mts')).toEqual({ code: 0, stdout: '', stderr: '' });
    const server = await closing(startTestServer());
    expect(await node('program.mjs', server.url)).toEqual({
      code: 0,
      stdout: readFileSync(join(folder, 'program.txt'), 'utf8'),
      stderr: '',
    });
  },
);
