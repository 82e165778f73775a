import { BOT_NAMES, type Strategy } from '@throwdown/bots';
import { displayNames } from '@throwdown/protocol';
import type { Pair, RuleSet } from '@throwdown/rules';
import { normalised, readCount } from '../terminal/answers.ts';
import { ask, askName } from '../terminal/ask.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { listRules } from '../wording.ts';

/** The set-up questions that flags have answered already. */
export interface Answered {
  players?: number;
  names: string[];
  rounds?: number;
  review?: boolean;
}

export interface LineUp {
  names: Pair<string>;
  /** Whether the second seat is the bot's. */
  solo: boolean;
}

export async function askLineUp(
  terminal: Terminal,
  { players, names }: Answered,
  strategy: Strategy,
): Promise<LineUp | null> {
  const people =
    players ??
    (await ask(terminal, { prompt: 'How many players (1 or 2)? ' }, (text) => readCount(text, 1, 2)));
  if (people === null) return null;
  const first = names[0] ?? (await askName(terminal, "Player 1, what's your name? "));
  if (first === null) return null;

  const solo = people === 1;
  if (solo) terminal.say(`Your opponent is the ${strategy} bot "${BOT_NAMES[strategy]}".`);
  const second = solo
    ? BOT_NAMES[strategy]
    : (names[1] ?? (await askName(terminal, "Player 2, what's your name? ")));
  if (second === null) return null;
  return {
    names: displayNames([
      { name: first, bot: false },
      { name: second, bot: solo },
    ]),
    solo,
  };
}

/** Asks how many rounds, and then offers the rules. */
export async function askRounds(
  terminal: Terminal,
  answered: Answered,
  rules: RuleSet,
): Promise<number | null> {
  const rounds = answered.rounds ?? (await ask(terminal, { prompt: 'How many rounds? ' }, readCount));
  if (rounds === null) return null;
  const review =
    answered.review ??
    (await ask(terminal, { prompt: 'Review the rules (y or n)? ' }, (text) => ({
      // This question is never repeated: an answer with a "y" in it means yes, and any other means no.
      value: normalised(text).includes('y'),
    })));
  if (review === null) return null;
  if (review) terminal.say('', ...listRules(rules));
  return rounds;
}
