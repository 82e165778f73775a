import { expect, it } from 'vitest';
import { logTail } from './binomial.ts';

it.each([
  [0, 5, 1 / 3, 1],
  [3, 3, 1 / 3, 1 / 27],
  [2, 3, 1 / 3, 7 / 27],
  [8, 10, 1 / 2, 56 / 1024],
])('gives the chance of %d or more hits in %d tries', (count, total, rate, chance) => {
  expect(Math.exp(logTail(count, total, rate))).toBeCloseTo(chance, 12);
});

it('tells apart chances too small for a number to hold', () => {
  expect(logTail(9999, 10_000, 1 / 2)).toBeCloseTo(Math.log(10_001) - 10_000 * Math.LN2, 6);
});
