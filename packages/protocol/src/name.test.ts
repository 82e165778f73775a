import { expect, it } from 'vitest';
import { displayNames, nameProblem } from './name.ts';

it.each(['A', ' Ada ', 'x'.repeat(32), '李'.repeat(32), '👩‍🚀'.repeat(23), 'e\u0301'.repeat(32)])(
  'takes %j for a name',
  (name) => {
    expect(nameProblem(name)).toBe(null);
  },
);

it.each([
  [' \r\n\uFEFF', 'at least one character'],
  ['x'.repeat(33), 'at most 32 characters'],
  ['👩‍🚀'.repeat(24), '256 bytes'],
])('says what is wrong with %j', (name, problem) => {
  expect(nameProblem(name)).toContain(problem);
});

const person = (name) => ({ name, bot: false });

it.each([
  [
    [person('McCoy'), null],
    ['McCoy', ''],
  ],
  [
    [person('Ada'), person('ada\u200b')],
    ['Ada (1)', 'ada\u200b (2)'],
  ],
  [
    [person('Robot'), { name: 'Robot', bot: true }],
    ['Robot', 'Robot (bot)'],
  ],
  [
    [person('a\u001b[2J\nb'), person('\u202eoB')],
    ['a [2J b', 'oB'],
  ],
  [
    [person('\u200b'), person('👩‍🚀')],
    ['Player 1', '👩‍🚀'],
  ],
  [
    [person('Ada'), person('You')],
    ['Ada', '“You”'],
  ],
])('shows %j as %j', (players, names) => {
  expect(displayNames(players)).toEqual(names);
});
