import { paint } from '../colour.ts';
import { isQuit, readName, type Reading } from './answers.ts';
import type { Question, Terminal } from './terminal.ts';

/** Asks until `read` understands the answer. Null if the player quits, or there is no answer to be had. */
export function ask<T>(
  terminal: Terminal,
  question: Question,
  read: (answer: string) => Reading<T>,
): Promise<T | null> {
  return askUntilUnderstood<T | null>(terminal, question, (answer) =>
    isQuit(answer) ? { value: null } : read(answer),
  );
}

/** Somebody may be called Q, so here only Ctrl-C and the end of input quit. */
export function askName(terminal: Terminal, prompt: string): Promise<string | null> {
  return askUntilUnderstood(terminal, { prompt }, readName);
}

/** Like `ask`, except that "q" is passed to `read` like any other answer. */
export async function askUntilUnderstood<T>(
  terminal: Terminal,
  question: Question,
  read: (answer: string) => Reading<T>,
): Promise<T | null> {
  for (;;) {
    const answer = await terminal.ask(question);
    if (answer === null) return null;
    const reading = read(answer);
    if ('value' in reading) return reading.value;
    terminal.say(paint('yellow', reading.problem));
  }
}
