import { Readable } from 'node:stream';
import { Keyboard } from './keyboard.ts';
import { Pipe } from './pipe.ts';
import type { Terminal } from './terminal.ts';

type Use = (terminal: Terminal) => Promise<void>;

/** Runs `use` with a terminal on standard input and output, and restores them afterwards. */
export function withTerminal(use: Use): Promise<void> {
  return run(use, (interrupted) =>
    process.stdin.isTTY ? new Keyboard(interrupted) : new Pipe(interrupted, process.stdin, process.stdout),
  );
}

/** The same for a command that asks nothing. It leaves standard input alone, so it can run in the background. */
export function withOutput(use: Use): Promise<void> {
  return run(use, (interrupted) => new Pipe(interrupted, Readable.from([]), process.stdout));
}

async function run(use: Use, open: (interrupted: AbortSignal) => Keyboard | Pipe): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on('SIGINT', interrupt);
  const terminal = open(interruption.signal);
  try {
    await use(terminal);
  } finally {
    terminal.close();
    process.off('SIGINT', interrupt);
  }
}
