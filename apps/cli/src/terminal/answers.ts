import { nameProblem } from '@throwdown/protocol';
import { moveName, type Move, type RuleSet } from '@throwdown/rules';
import { anyOf } from '../grammar.ts';

/** What an answer means, or a sentence that says what would have been understood. */
export type Reading<T> = { value: T } | { problem: string };

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** An answer without what carries no meaning: letter case, spaces, a BOM, quotes and a full stop. */
export function plain(answer: string): string {
  return answer
    .normalize('NFKC')
    .trim()
    .replace(/^['"‘“]|['"’”.!]{1,2}$/g, '')
    .trim()
    .toLowerCase();
}

export function isQuit(answer: string): boolean {
  return ['q', 'quit'].includes(plain(answer));
}

export function readMove(rules: RuleSet, answer: string): Reading<Move> {
  const [move, ...others] = startingWith(plain(answer), rules.moves);
  if (move === undefined) return { problem: `That is not a move. ${howToMove(rules)}` };
  if (others.length === 0) return { value: move };
  const moves = [move, ...others];
  const forms = moves.map((each) => shortForm(rules, each));
  return { problem: `"${plain(answer)}" could be ${anyOf(moves.map(moveName))}. Type ${anyOf(forms)}.` };
}

/** Answers every mistake alike: "could be scissors or Spock" would tell the other player what was meant. */
export function readHiddenMove(rules: RuleSet, answer: string): Reading<Move> {
  const reading = readMove(rules, answer);
  if ('value' in reading) return reading;
  const shared = startingWith('s', rules.moves);
  const warning = shared.length > 1 ? ` An "s" alone could be ${anyOf(shared.map(moveName))}.` : '';
  return { problem: `That is not a move. ${howToMove(rules)}${warning}` };
}

export function howToMove(rules: RuleSet): string {
  const forms = rules.moves.map((move) => shortForm(rules, move));
  return `Type ${anyOf(rules.moves.map(moveName))}, or just ${anyOf(forms)}.`;
}

/** The fewest first letters that fit no other move. */
export function shortForm({ moves }: RuleSet, move: Move): string {
  let length = 1;
  while (startingWith(move.slice(0, length), moves).length > 1) length++;
  return move.slice(0, length);
}

export function readYesOrNo(answer: string): Reading<boolean> {
  const [word] = startingWith(plain(answer), ['yes', 'no']);
  return word === undefined ? { problem: 'Type y for yes or n for no.' } : { value: word === 'yes' };
}

export function readCount(answer: string, min = 1, max = Infinity): Reading<number> {
  const word = plain(answer);
  const count = /^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
  if (count >= min && count <= max) return { value: count };
  if (max === min + 1) return { problem: `Type ${min} or ${max}.` };
  return {
    problem: `Type a whole number ${max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`}.`,
  };
}

export function readName(answer: string): Reading<string> {
  const problem = nameProblem(answer);
  return problem === null ? { value: answer.trim() } : { problem };
}

function startingWith<Word extends string>(start: string, words: readonly Word[]): Word[] {
  return start === '' ? [] : words.filter((word) => word.startsWith(start));
}
