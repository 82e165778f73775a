// Reads house rules as people type them: one rule a line, in which the first word beats the last.
import { HOUSE_LIMITS, houseProblem, houseRuleSet, ruleProblem, tidyMove, tidyRule } from './house.ts';
import type { HouseRules } from './house.ts';
import { tableProblem, type Move, type Rule } from './rule-set.ts';

interface Line {
  number: number;
  /** Without its bullet, its comment, and the punctuation around it. */
  text: string;
  words: string[];
  hasBullet: boolean;
  /** Whether a "#" before it or a colon after it says that it is no rule. */
  isHeading: boolean;
}

const BULLET = /^(?:[-*+>]\s+|[-–—•◦▪‣·●]\s*|\(?\d+[.)]\s*(?=\D))/;
const PUNCTUATION = /^[\s"'“‘„«*_`,;|]+|[\s"'”’“»*_`.,;:!?|。、！…]+$/g;
const TITLE_WORDS = /^(rules?|house|game|table|variant|version|edition|my|our|the)$/;
const JOINING_WORDS = ['and', 'or', '&'];

/** The table in `text`, or what is wrong with it, as a sentence that names the line. */
export function readRulesText(text: string): { house: HouseRules } | { problem: string } {
  const lines = text.split(/\r\n?|\n/).flatMap((typed, index) => readLine(typed, index + 1) ?? []);
  const body = lines.filter(({ isHeading }) => !isHeading);
  while (body[0] && isTitle(body[0], body.slice(1))) body.shift();
  if (body.length === 0)
    return { problem: 'It has no rules. Write one a line, such as "fire boils away water".' };

  const moves = movesIn(body);
  const rules: Rule[] = [];
  for (const line of body) {
    const problem = lineProblem(line, moves) ?? clashOf(line, body);
    if (problem !== null) return { problem: `Line ${line.number}: ${problem}` };
    rules.push(ruleOf(line));
    if (houseRuleSet({ rules }).moves.length > HOUSE_LIMITS.mostMoves)
      return { problem: `Line ${line.number}: ${houseProblem({ rules })}` };
  }
  const title = lines[0] === body[0] ? undefined : lines[0]?.text;
  const house = { ...(title && { name: shortenedTitle(title) }), rules };
  const problem = houseProblem(house);
  return problem === null ? { house } : { problem };
}

/** Null for a line that is blank, or only drawn, as under a title. */
function readLine(typed: string, number: number): Line | null {
  const trimmed = typed.replace(/[\u200B\uFEFF]/g, '').trim();
  if (/^[-=_*~#`\s]*$/.test(trimmed)) return null;
  const text = trimmed
    .replace(/^(#+|\/\/)|\s(#|\/\/).*/g, '')
    .replace(BULLET, '')
    .replace(/\s+/g, ' ')
    .replace(PUNCTUATION, '');
  const words = text.split(' ').flatMap((word) => word.replace(PUNCTUATION, '') || []);
  if (words.length === 0) return null;
  // As in "The well swallows rock".
  if (words.length > 3 && words[0]?.toLowerCase() === 'the') words.shift();
  return { number, text, words, hasBullet: BULLET.test(trimmed), isHeading: /^(#|\/\/)|:$/.test(trimmed) };
}

function ruleOf({ words }: Line): Rule {
  return tidyRule([words[0] ?? '', words.slice(1, -1).join(' '), words.at(-1) ?? '']);
}

function movesIn(lines: readonly Line[]): readonly Move[] {
  return houseRuleSet({ rules: lines.map(ruleOf) }).moves;
}

/** "Our house rules" and "Rock Paper Scissors" have the shape of a rule, so a title is told by the lines below it. */
function isTitle(line: Line, below: readonly Line[]): boolean {
  if (line.hasBullet || below.length < 2 || /\p{Cc}/u.test(line.text)) return false;
  const moves = movesIn(below);
  const [winner, verb, loser] = ruleOf(line);
  const strangers = [winner, loser].filter((word) => !moves.includes(word));
  // "Elements" or "Family game", but not "fire water", which is a rule that lacks its verb.
  if (verb === '') return line.words.length === 1 || strangers.length > 0;
  const sharesItsVerb = below.some((other) => ruleOf(other)[1].toLowerCase() === verb.toLowerCase());
  if (sharesItsVerb) return false;
  const middle = line.words.slice(1, -1).map(tidyMove);
  // "Written last summer"
  const namesNoMove = strangers.length === 2;
  // "Rules for fire"
  const hasTitleWord = strangers.some((word) => TITLE_WORDS.test(word));
  const headsAList = strangers.length === 1 && below.every(({ hasBullet }) => hasBullet);
  // "Fire, water and paper", or "Rock paper scissors lizard deluxe"
  const listsMoves =
    middle.every((word) => moves.includes(word) || JOINING_WORDS.includes(word)) ||
    middle.filter((word) => moves.includes(word)).length > 1;
  return namesNoMove || hasTitleWord || headsAList || listsMoves;
}

function lineProblem(line: Line, moves: readonly Move[]): string | null {
  const words = line.words.map(tidyMove);
  if (words.length < 3) return 'A rule needs a winner, a verb and a loser, such as "fire boils away water".';
  const namesTwoLosers = words.some(
    (word, index) => index > 1 && moves.includes(word) && JOINING_WORDS.includes(words[index + 1] ?? ''),
  );
  if (namesTwoLosers) return 'It names more than two moves. Give each rule a line of its own.';
  return ruleProblem(ruleOf(line)) ?? tableProblem([ruleOf(line)]);
}

function clashOf(line: Line, lines: readonly Line[]): string | null {
  for (const earlier of lines.slice(0, lines.indexOf(line))) {
    const problem = tableProblem([ruleOf(earlier), ruleOf(line)]);
    if (problem !== null) return `${problem} The other is on line ${earlier.number}.`;
  }
  return null;
}

/** A title that fits a table's name. It is cut between characters, never in the middle of one. */
export function shortenedTitle(title: string): string {
  const { nameLength } = HOUSE_LIMITS;
  return title.length <= nameLength ? title : `${title.slice(0, nameLength - 1).replace(/\p{Cs}$/u, '')}…`;
}
