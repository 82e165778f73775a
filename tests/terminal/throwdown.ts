import { spawn, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const EXECUTABLE = join(ROOT, 'dist/throwdown.js');

const IN_PTY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';

/** Whether to skip the tests that need a pseudo-terminal. CI never does: there they fail without one. */
export function lacksPty() {
  if (process.env.CI === 'true' || spawnSync('python3', ['-c', 'import pty']).status === 0) return false;
  console.warn('SKIPPED: the tests in a pseudo-terminal need python3 and its pty module.');
  return true;
}

/** A folder that lasts as long as the running test. */
export function testFolder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

/** Starts a program for a test to talk to, as a user with a state folder of their own unless `env` names one. */
export function converse([file, ...args], { env = {}, ...options } = {}) {
  const child = spawn(file, args, {
    ...options,
    env: { ...process.env, TERM: 'xterm', NO_COLOR: '', XDG_STATE_HOME: testFolder(), ...env },
  });
  const printed = { stdout: '', stderr: '' };
  const news = new EventEmitter();
  let seen = 0;
  let over = false;
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
      news.emit('news');
    });
  }
  // A program may end without reading all that it was sent.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([code]) => {
    over = true;
    news.emit('news');
    return { code, ...printed };
  });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });

  return {
    child,
    ended,
    type: (keys) => void child.stdin.write(keys),
    /** Ends the input, after `keys`, and waits for the program to end. */
    finish(keys = '') {
      child.stdin.end(keys);
      return ended;
    },
    /** Waits for `wanted` to be printed, and answers with all that came since the last wait, up to its end. */
    async sees(wanted) {
      for (;;) {
        const fresh = printed.stdout.slice(seen);
        const found = typeof wanted === 'string' ? fresh.includes(wanted) && wanted : wanted.exec(fresh)?.[0];
        if (found) {
          const end = fresh.indexOf(found) + found.length;
          seen += end;
          return fresh.slice(0, end);
        }
        if (over) throw new Error(`Never printed: ${wanted}\n${printed.stdout}\n${printed.stderr}`);
        await once(news, 'news');
      }
    },
  };
}

/** Starts the built executable, on pipes or in a pseudo-terminal. */
export function throwdown(args, { pty = false, ...options } = {}) {
  const command = [process.execPath, EXECUTABLE, ...args];
  return converse(pty ? ['python3', '-c', IN_PTY, ...command] : command, options);
}

/** Starts a shell with job control in a pseudo-terminal. There, `"$NODE" "$THROWDOWN"` is the executable. */
export function shell() {
  const env = { LC_ALL: 'C', HISTFILE: '', NODE: process.execPath, THROWDOWN: EXECUTABLE };
  return converse(['python3', '-c', IN_PTY, 'bash', '--norc', '-i'], { env });
}
