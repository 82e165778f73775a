import { clearScreenDown, createInterface, cursorTo, moveCursor, type Interface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Question, Terminal } from './terminal.ts';
import { UnreadLines } from './unread-lines.ts';

/**
 * Edits lines with readline, whose echo is let through only while a question that is not hidden is open.
 * So a move stays off the screen even when it is typed, or pasted, before it is asked for.
 */
export class Keyboard implements Terminal {
  /** The stream that reaches the screen. Under `throwdown play | tee`, that is standard error. */
  readonly #screen = process.stdout.isTTY ? process.stdout : process.stderr;
  readonly #editor: Interface;
  readonly #unread: UnreadLines;
  #typedAhead = 0;
  #open: { prompt: string; echoes: boolean; answered: boolean } | null = null;

  constructor(readonly interrupted: AbortSignal) {
    const echo = new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        if (this.#open?.echoes && !this.#open.answered) this.#screen.write(chunk);
        done();
      },
    });
    this.#editor = createInterface({
      input: process.stdin,
      output: Object.defineProperty(echo, 'columns', { get: () => this.#screen.columns }),
      terminal: true,
      // The up arrow would bring back the other player's move.
      historySize: 0,
    })
      .on('line', () => {
        this.#typedAhead++;
        if (this.#open) this.#open.answered = true;
      })
      // In raw mode Ctrl-C is a key like any other.
      .on('SIGINT', () => process.emit('SIGINT'))
      .on('SIGTSTP', () => this.#suspend());
    this.#unread = new UnreadLines(this.#editor);
  }

  say(...lines: string[]): void {
    this.#erase();
    process.stdout.write(`${lines.join('\n')}\n`);
    this.#draw();
  }

  async ask({ prompt, hidden = false, signal = this.interrupted }: Question): Promise<string | null> {
    const open = { prompt, echoes: !hidden && this.#typedAhead === 0, answered: false };
    this.#open = open;
    this.#draw();
    const line = await this.#unread.take([this.interrupted, signal]);
    if (line === null) {
      this.#withdraw();
      return null;
    }
    this.#open = null;
    this.#typedAhead--;
    if (!open.echoes) process.stdout.write(hidden ? '\n' : `${line}\n`);
    return line;
  }

  reword(prompt: string): void {
    if (this.#open === null || this.#open.prompt === prompt) return;
    this.#erase();
    this.#open.prompt = prompt;
    this.#draw();
  }

  close(): void {
    this.#editor.close();
  }

  #draw(): void {
    if (this.#open === null) return;
    const { prompt, echoes } = this.#open;
    this.#editor.setPrompt(prompt);
    process.stdout.write(prompt);
    if (echoes && this.#editor.line !== '') this.#editor.prompt(true);
  }

  #erase(): void {
    if (this.#open === null) return;
    const { prompt, echoes } = this.#open;
    const promptRows = Math.floor((prompt.length - 1) / (this.#screen.columns || Infinity));
    moveCursor(this.#screen, 0, -(echoes ? this.#editor.getCursorPos().rows : Math.max(promptRows, 0)));
    cursorTo(this.#screen, 0);
    clearScreenDown(this.#screen);
  }

  /**
   * Ctrl-Z. Readline would stop this process alone, so that a shell went on waiting for `npx` or `tee`. It would
   * also leave the echo on where no shell can suspend anything, as under `ssh -t`.
   */
  #suspend(): void {
    this.#erase();
    process.stdin.setRawMode(false);
    // Signals the whole job, and returns when the job is back in the foreground.
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    this.#draw();
  }

  /** Closes the question and clears what was typed, so that it does not become the start of the next answer. */
  #withdraw(): void {
    this.#erase();
    this.#open = null;
    if (this.#editor.line === '') return;
    this.#editor.write(null, { ctrl: true, name: 'e' });
    this.#editor.write(null, { ctrl: true, name: 'u' });
  }
}
