import { Keyboard } from './keyboard.ts';
import { Pipe } from './pipe.ts';
import type { Terminal } from './terminal.ts';

/** Runs `use` with a terminal on standard input and output, and restores them afterwards. */
export async function withTerminal(use: (terminal: Terminal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on('SIGINT', interrupt);
  const terminal = process.stdin.isTTY
    ? new Keyboard(interruption.signal)
    : new Pipe(interruption.signal, process.stdin, process.stdout);
  try {
    await use(terminal);
  } finally {
    terminal.close();
    process.off('SIGINT', interrupt);
  }
}
