import { build } from './set-up.js';

build();

// A SIGTERM to npm stops only the shell between npm and this process, which would leave the server running.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 500).unref();

process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/throwdown.js', import.meta.url).href);
