import { expect, it } from 'vitest';
import { looksAlike } from './look-alikes.ts';
import { displayNames } from './name.ts';

it.each([
  ['Cora', 'C\u03bfra', true],
  ['Bo', '\u0392o', true],
  ['ada', '\u0410d\u0430', true],
  ['Ian', 'lan', true],
  ['Tom', 'Torn', true],
  ['Bob', 'B0b', true],
  ['Cora', 'Dora', false],
  ['李雷', '韩梅', false],
])('takes %s and %s for each other: %s', (first, second, isAlike) => {
  expect([looksAlike(first, second), looksAlike(second, first)]).toEqual([isAlike, isAlike]);
});

it('numbers two players whose names look alike', () => {
  const players = ['Cora', 'C\u03bfra'].map((name) => ({ name, bot: false, lookAlike: true }));
  expect(displayNames(players)).toEqual(['Cora (1)', 'C\u03bfra (2)']);
});

it.each(['\u2800', '\u3164', '\u{E0041}', '\u0301', '\u{1D159}', '\uFFF9'])(
  'calls %j, which shows as nothing, a player',
  (name) => {
    expect(displayNames([{ name, bot: false }, null])[0]).toBe('Player 1');
  },
);
