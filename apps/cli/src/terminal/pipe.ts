import { linesOf } from '../text.ts';
import type { Question, Terminal } from './terminal.ts';
import { UnreadLines } from './unread-lines.ts';

/** Takes one line of standard input for each question, and echoes none. */
export class Pipe implements Terminal {
  readonly #unread = new UnreadLines(linesOf(process.stdin));
  #afterPrompt = false;

  constructor(readonly interrupted: AbortSignal) {}

  say(...lines: string[]): void {
    this.#endPrompt();
    process.stdout.write(`${lines.join('\n')}\n`);
  }

  async ask({ prompt, signal = this.interrupted, accepts }: Question): Promise<string | null> {
    process.stdout.write(prompt);
    this.#afterPrompt = prompt !== '';
    const line = await this.#unread.take([this.interrupted, signal], accepts);
    this.#endPrompt();
    return line;
  }

  reword(): void {
    // What has gone down a pipe cannot be taken back.
  }

  close(): void {
    process.stdin.destroy();
  }

  #endPrompt(): void {
    if (this.#afterPrompt) process.stdout.write('\n');
    this.#afterPrompt = false;
  }
}
