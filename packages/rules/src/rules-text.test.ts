import { expect, it } from 'vitest';
import { houseProblem, houseRuleSet } from './house.ts';
import { judge } from './judge.ts';
import { PRESETS } from './presets.ts';
import { readRulesText } from './rules-text.ts';

const LINES = ['fire boils away water', 'water soaks paper', 'paper smothers fire'];
const rules = [
  ['fire', 'boils away', 'water'],
  ['water', 'soaks', 'paper'],
  ['paper', 'smothers', 'fire'],
];

it.each([
  LINES.join('\n'),
  '\uFEFFFire boils away Water.\r\n\r\n  WATER\tsoaks  paper!\r\nThe paper smothers fire. # a comment\r\n',
  '- fire boils away water;\r• water soaks paper,\r3) **paper** smothers "fire"',
])('reads %j', (text) => {
  expect(readRulesText(text)).toEqual({ house: { rules } });
});

it.each([
  ['Elements', 'Elements'],
  ['Our house rules\n===', 'Our house rules'],
  ['# Fire beats all', 'Fire beats all'],
  ['Fire, Water, Paper', 'Fire, Water, Paper'],
  ['Rules for fire', 'Rules for fire'],
  ['What beats what:\nWritten last summer', 'What beats what'],
])('takes %j for a title', (title, name) => {
  expect(readRulesText([title, ...LINES].join('\n'))).toEqual({ house: { name, rules } });
});

it('takes a first line for a rule, though its winner is named nowhere else', () => {
  expect(readRulesText(['bomb scatters fire', ...LINES].join('\n')).house.rules).toHaveLength(4);
});

it.each([
  ['fire water', 'Line 5: A rule needs a winner, a verb and a loser'],
  ['Fire burns fire', 'Line 5: A move cannot beat itself, as fire does.'],
  ['water douses fire', 'Line 5: There are two rules for fire and water. The other is on line 1.'],
  ['air dries water and paper', 'Line 5: It names more than two moves.'],
  ['air \u001b[2J fire', 'Line 5: The verb between air and fire needs'],
  [Array.from('abcdefghijklm', (move) => `${move} beats fire`).join('\n'), 'Line 17: A table needs 3 to 15'],
])('names the line of %j', (line, problem) => {
  expect(readRulesText([...LINES, '', line].join('\n')).problem).toContain(problem);
});

it('has a well that beats rock and scissors, and loses to paper', () => {
  const set = houseRuleSet(PRESETS.well);
  expect(houseProblem(PRESETS.well)).toBe(null);
  expect(['rock', 'scissors', 'paper'].map((move) => judge(set, ['well', move]).winner)).toEqual([0, 0, 1]);
});

it('has seven moves, of which each beats the next three', () => {
  const set = houseRuleSet(PRESETS.seven);
  expect(houseProblem(PRESETS.seven)).toBe(null);
  expect(set.moves.join(' ')).toBe('rock fire scissors sponge paper air water');
  for (const [index, move] of set.moves.entries())
    for (const ahead of [1, 2, 3]) expect(judge(set, [move, set.moves[(index + ahead) % 7]]).winner).toBe(0);
});

it('does not take a first rule in colour codes for a title', () => {
  const text = `\u001b[1m${LINES[0]}\u001b[0m\n${LINES.slice(1).join('\n')}`;
  expect(readRulesText(text).problem).toBe('Line 1: A move cannot hold a control character.');
});
