import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { linesOf } from '../decode.ts';
import type { Question, Terminal } from './terminal.ts';
import { UnreadLines } from './unread-lines.ts';

/** Takes one line of its input for each question, and echoes none. */
export class Pipe implements Terminal {
  readonly #unread: UnreadLines;
  #afterPrompt = false;

  constructor(
    readonly interrupted: AbortSignal,
    private readonly input: Readable,
    private readonly output: Writable,
  ) {
    this.#unread = new UnreadLines(linesOf(oneChunkPerTurn(input)));
  }

  say(...lines: string[]): void {
    this.#endPrompt();
    this.output.write(`${lines.join('\n')}\n`);
  }

  async ask({ prompt, signal = this.interrupted, accepts }: Question): Promise<string | null> {
    this.output.write(prompt);
    this.#afterPrompt = prompt !== '';
    const line = await this.#unread.take([this.interrupted, signal], accepts);
    this.#endPrompt();
    return line;
  }

  reword(): void {
    // A prompt that was written to a pipe cannot be changed.
  }

  close(): void {
    this.input.destroy();
  }

  #endPrompt(): void {
    if (this.#afterPrompt) this.output.write('\n');
    this.#afterPrompt = false;
  }
}

/** Yields to the event loop after each chunk, or input that is always ready would keep Ctrl-C from being handled. */
async function* oneChunkPerTurn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of chunks) {
    yield chunk;
    await nextTurn();
  }
}
