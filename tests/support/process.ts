import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a program, and resolves once its output matches `ready`. Rejects with that output if it ends first. */
export async function startProcess(command, args, ready, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const exited = once(child, 'close');
  let output = '';
  const match = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const found = ready.exec(output);
        if (found) resolve(found);
      });
    }
    exited.then(() => reject(new Error(`${command} ended before it was ready:\n${output}`)), reject);
  });
  return {
    match,
    pid: child.pid,
    output: () => output,
    /** Sends a signal that does not end it, such as SIGSTOP. */
    signal: (signal) => child.kill(signal),
    /** Resolves with the exit code, once it has ended. */
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** Gives a process a `restart`, which starts it again after a `kill`, and a `close`, which cleans up for good. */
export async function restartable(start, cleanUp) {
  let running = await start();
  return {
    get match() {
      return running.match;
    },
    get pid() {
      return running.pid;
    },
    output: () => running.output(),
    signal: (signal) => running.signal(signal),
    kill: (signal) => running.kill(signal),
    async restart() {
      await running.kill();
      running = await start();
    },
    async close() {
      await running.kill();
      cleanUp();
    },
  };
}
