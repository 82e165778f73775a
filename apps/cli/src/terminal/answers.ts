import { nameProblem } from '@throwdown/protocol';
import { moveName, type Move, type RuleSet } from '@throwdown/rules';
import { anyOf } from '../grammar.ts';

/** What an answer means, or a sentence that says what would have been understood. */
export type Reading<T> = { value: T } | { problem: string };

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** An answer without what carries no meaning: letter case, spaces, a BOM, quotes and a full stop. */
export function normalised(answer: string): string {
  return answer
    .normalize('NFKC')
    .trim()
    .replace(/^['"‘“]|['"’”.!]{1,2}$/g, '')
    .trim()
    .toLowerCase();
}

export function isQuit(answer: string): boolean {
  return ['q', 'quit'].includes(normalised(answer));
}

export function readMove(rules: RuleSet, answer: string): Reading<Move> {
  const [move, ...others] = movesMeantBy(normalised(answer), rules);
  if (move === undefined) return { problem: `That is not a move. ${howToMove(rules)}` };
  if (others.length === 0) return { value: move };
  const moves = [move, ...others];
  const forms = moves.map((each) => shortForm(rules, each));
  return { problem: `"${normalised(answer)}" could be ${anyOf(moves.map(moveName))}. Type ${anyOf(forms)}.` };
}

/** Gives the same message for every mistake: "could be scissors or Spock" would tell the other player what was meant. */
export function readHiddenMove(rules: RuleSet, answer: string): Reading<Move> {
  const reading = readMove(rules, answer);
  if ('value' in reading) return reading;
  const initials = new Set(rules.moves.map(([initial = '']) => initial));
  const warnings = [...initials].flatMap((initial) => {
    const moves = movesMeantBy(initial, rules);
    const article = 'aefhilmnorsx'.includes(initial) ? 'An' : 'A';
    return moves.length > 1 ? [`${article} "${initial}" alone could be ${anyOf(moves.map(moveName))}.`] : [];
  });
  return { problem: ['That is not a move.', howToMove(rules), ...warnings].join(' ') };
}

export function howToMove(rules: RuleSet): string {
  const forms = rules.moves.map((move) => shortForm(rules, move));
  return `Type ${anyOf(rules.moves.map(moveName))}, or just ${anyOf(forms)}.`;
}

/** The fewest first letters that mean this move and nothing else. Beside "rocket", "rock" needs all four. */
export function shortForm(rules: RuleSet, move: Move): string {
  let start = '';
  for (const letter of move) {
    start += letter;
    if (startingWith(start, rules.moves).length === 1 && !isQuit(start)) break;
  }
  return start;
}

export function readYesOrNo(answer: string): Reading<boolean> {
  const [word] = startingWith(normalised(answer), ['yes', 'no']);
  return word === undefined ? { problem: 'Type y for yes or n for no.' } : { value: word === 'yes' };
}

export function readCount(answer: string, min = 1, max = Infinity): Reading<number> {
  const word = normalised(answer);
  const count = /^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
  if (count >= min && count <= max) return { value: count };
  if (max === min + 1) return { problem: `Type ${min} or ${max}.` };
  return {
    problem: `Type a whole number ${max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`}.`,
  };
}

export function readName(answer: string): Reading<string> {
  // Node decodes the command line and the keyboard itself, and puts U+FFFD for bytes that are not UTF-8.
  if (answer.includes('\uFFFD'))
    return { problem: 'That name is not valid UTF-8. Set your terminal or script to UTF-8.' };
  const problem = nameProblem(answer);
  return problem === null ? { value: answer.trim() } : { problem };
}

/** A move typed in full means that move, even if it is also the start of another. */
function movesMeantBy(typed: string, { moves }: RuleSet): Move[] {
  const exact = moves.find((move) => move === typed);
  return exact === undefined ? startingWith(typed, moves) : [exact];
}

function startingWith<Word extends string>(start: string, words: readonly Word[]): Word[] {
  return start === '' ? [] : words.filter((word) => word.startsWith(start));
}
