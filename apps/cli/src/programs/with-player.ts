import type { RuleSet } from '@throwdown/rules';
import { withOutput, withTerminal } from '../terminal/open.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { ProgramPlayer } from './program-player.ts';

/** Runs `use` for the person at the terminal or, given a file, for that program, which is stopped afterwards. */
export async function withPlayer(
  file: string | undefined,
  rules: RuleSet,
  use: (terminal: Terminal, program: ProgramPlayer | null) => Promise<void>,
): Promise<void> {
  if (file === undefined) return withTerminal((terminal) => use(terminal, null));
  const program = new ProgramPlayer(file, rules);
  await withOutput(async (terminal) => {
    terminal.interrupted.addEventListener('abort', () => void program.stop());
    try {
      await use(terminal, program);
    } catch (error) {
      if (!terminal.interrupted.aborted) throw error;
    } finally {
      await program.stop();
    }
  });
}
