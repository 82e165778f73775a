import { RULE_SETS, ruleSet } from '@throwdown/rules';
import { expect, it } from 'vitest';
import { howToMove, isQuit, readCount, readHiddenMove, readMove, readName, readYesOrNo } from './answers.ts';

const { classic, 'lizard-spock': lizardSpock } = RULE_SETS;

it.each([
  ['r', 'rock'],
  ['  PAPER\t', 'paper'],
  ['\uFEFFSc', 'scissors'],
  ["'L'", 'lizard'],
  ['Spock!', 'spock'],
  ['ｓｐ', 'spock'],
])('reads %j as %s', (answer, value) => {
  expect(readMove(lizardSpock, answer)).toEqual({ value });
});

it('reads "s" as scissors only where there is no Spock', () => {
  expect(readMove(classic, 'S')).toEqual({ value: 'scissors' });
  expect(readMove(lizardSpock, 'S')).toEqual({ problem: '"s" could be scissors or Spock. Type sc or sp.' });
});

it.each(['', 'rocket', 'lizard', 'r p', '1'])('says what would be a move, after %j', (answer) => {
  expect(readMove(classic, answer).problem).toContain('Type rock, paper or scissors, or just r, p or s.');
});

it('gives nothing away when a hidden move is mistyped', () => {
  const { problem } = readHiddenMove(lizardSpock, 's');
  expect(problem).toContain('could be scissors or Spock');
  expect(readHiddenMove(lizardSpock, 'rokc')).toEqual({ problem });
});

it('tells rock from rocket, and quicksand from quitting', () => {
  const rules = ruleSet([
    ['rock', 'dents', 'rocket'],
    ['rocket', 'escapes', 'quicksand'],
    ['quicksand', 'swallows', 'rock'],
  ]);
  expect(howToMove(rules)).toBe('Type rock, rocket or quicksand, or just rock, rocke or qu.');
  expect(['Rock', 'rocke', 'qu'].map((answer) => readMove(rules, answer).value)).toEqual(rules.moves);
  expect(readMove(rules, 'ro').problem).toBe('"ro" could be rock or rocket. Type rock or rocke.');
  expect(readHiddenMove(rules, 'ro').problem).toContain('An "r" alone could be rock or rocket.');
});

it('refuses a name that Node could not decode', () => {
  expect(readName(Buffer.from('Zoë', 'latin1').toString()).problem).toContain('not valid UTF-8');
  expect(readName('Zoë')).toEqual({ value: 'Zoë' });
});

it('reads yes and no, and nothing else', () => {
  const values = ['Y', ' yes', 'n', 'NO', '', 'maybe'].map((answer) => readYesOrNo(answer).value);
  expect(values).toEqual([true, true, false, false, undefined, undefined]);
});

it('reads a count in digits or as a word, with no upper limit', () => {
  expect([' 3 ', 'Two', '1000000000'].map((answer) => readCount(answer).value)).toEqual([3, 2, 1e9]);
});

it.each(['0', '-1', '2.5', '1e3', '0x10', '3 4', ''])('refuses %j as a count', (answer) => {
  expect(readCount(answer)).toEqual({ problem: 'Type a whole number of at least 1.' });
});

it('quits on q and quit alone', () => {
  expect(['Q', ' quit ', 'quite', ''].map((answer) => isQuit(answer))).toEqual([true, true, false, false]);
});
