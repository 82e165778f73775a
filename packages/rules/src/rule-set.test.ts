import { expect, it } from 'vitest';
import { judge, ruleSet } from './index.ts';

const food = ruleSet([
  ['fox', 'eats', 'hen'],
  ['hen', 'eats', 'corn'],
]);

it('keeps a move that never wins', () => {
  expect(food.moves).toEqual(['fox', 'hen', 'corn']);
  expect(judge(food, ['corn', 'hen'])).toEqual({ winner: 1, reason: 'hen eats corn' });
});

it.each([
  ['fox', 'corn'],
  ['corn', 'fox'],
  [null, null],
])('calls %s against %s, which no rule names, a tie', (...moves) => {
  expect(judge(food, moves)).toEqual({ winner: null, reason: null });
});

it.each([
  [['fox', 'eats', 'fox'], 'A move cannot beat itself, as fox does.'],
  [['fox', 'scares', 'hen'], 'There are two rules for fox and hen.'],
  [['hen', 'pecks', 'fox'], 'There are two rules for fox and hen.'],
])('refuses the further rule %j', (rule, message) => {
  expect(() => ruleSet([...food.rules, rule])).toThrow(message);
});
