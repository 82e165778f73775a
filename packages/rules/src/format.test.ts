import { expect, it } from 'vitest';
import { addRound, describeFormat, emptyTally, hasMatchPoint, isFinished, leader } from './index.ts';

const after = (...winners) => winners.reduce(addRound, emptyTally());
const firstToTwo = { kind: 'first-to', wins: 2 };
const threeRounds = { kind: 'rounds', rounds: 3 };

it('does not count ties towards "first to"', () => {
  expect(isFinished(firstToTwo, after(null, null, null, 0, 1))).toBe(false);
  expect(isFinished(firstToTwo, after(1, null, 0, 1))).toBe(true);
});

it('plays every one of a set number of rounds, ties included, and can draw', () => {
  expect(isFinished(threeRounds, after(0, 0))).toBe(false);
  expect(isFinished(threeRounds, after(0, null, 1))).toBe(true);
  expect(leader(after(0, null, 1))).toBe(null);
  expect(leader(after(1, null, null))).toBe(1);
});

it('never finishes an open match', () => {
  expect(isFinished({ kind: 'open' }, { score: [50_000, 0], ties: 9 })).toBe(false);
});

it.each([
  [firstToTwo, [0], [true, false]],
  [firstToTwo, [0, 1], [true, true]],
  [firstToTwo, [0, 0], [false, false]],
  [threeRounds, [0], [false, false]],
  [threeRounds, [1, null], [false, true]],
  [{ kind: 'open' }, [0, 0], [false, false]],
])('finds match point in %j after wins by %j', (format, winners, expected) => {
  expect([0, 1].map((seat) => hasMatchPoint(format, after(...winners), seat))).toEqual(expected);
});

it('says a format in words', () => {
  const formats = [firstToTwo, threeRounds, { kind: 'rounds', rounds: 1 }, { kind: 'open' }];
  expect(formats.map((format) => describeFormat(format))).toEqual([
    'first to 2',
    '3 rounds',
    '1 round',
    'no set length',
  ]);
});
