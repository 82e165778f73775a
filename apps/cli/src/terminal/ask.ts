import type { RuleSet } from '@throwdown/rules';
import { paint } from '../colour.ts';
import { isQuit, readName, type Reading } from './answers.ts';
import type { Question, Terminal } from './terminal.ts';

/** How often a countdown in a prompt is redrawn. */
const TICK_MS = 250;

/**
 * Asks until `read` understands the answer. Null if the player quits, or there is no answer to be had. A question for
 * a move gives the `rules`, which may have one called "quit".
 */
export function ask<T>(
  terminal: Terminal,
  question: Question,
  read: (answer: string) => Reading<T>,
  rules?: RuleSet,
): Promise<T | null> {
  return askUntilUnderstood<T | null>(terminal, question, (answer) =>
    isQuit(answer, rules) ? { value: null } : read(answer),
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

/** A question about a game that goes on while it is open. */
interface LiveQuestion<State, T> extends Pick<Question, 'hidden' | 'accepts'> {
  prompt: (state: State) => string;
  holds: (state: State) => boolean;
  read: (answer: string) => Reading<T>;
}

/** Keeps the prompt up to date, and withdraws the question once it no longer holds. */
export async function askWhileItHolds<State, T>(
  terminal: Terminal,
  game: { readonly state: State; subscribe: (listener: () => void) => () => void },
  { prompt, holds, read, ...question }: LiveQuestion<State, T>,
): Promise<T | 'moved-on' | null> {
  const movedOn = new AbortController();
  const refresh = (): void => {
    if (holds(game.state)) terminal.reword(prompt(game.state));
    else movedOn.abort();
  };
  const unsubscribe = game.subscribe(refresh);
  const ticks = setInterval(refresh, TICK_MS);
  try {
    const asked = { ...question, prompt: prompt(game.state), signal: movedOn.signal };
    return (await askUntilUnderstood(terminal, asked, read)) ?? (movedOn.signal.aborted ? 'moved-on' : null);
  } finally {
    clearInterval(ticks);
    unsubscribe();
  }
}
