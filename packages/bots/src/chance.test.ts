import { describe, expect, it } from 'vitest';
import { draw, seededChance } from './chance.ts';

const take = (count, chance) => Array.from({ length: count }, chance);

describe('seeded chance', () => {
  it('gives the same numbers for the same seed', () => {
    expect(take(20, seededChance(7))).toEqual(take(20, seededChance(7)));
  });

  it('gives other numbers for neighbouring, negative and large seeds', () => {
    const numbers = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1].flatMap((seed) => take(50, seededChance(seed)));
    expect(new Set(numbers).size).toBe(300);
  });

  it('spreads evenly from 0 up to 1', () => {
    const tenths = Array(10).fill(0);
    for (const number of take(10_000, seededChance(1))) tenths[Math.floor(number * 10)]++;
    expect(tenths).toHaveLength(10);
    for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it.each([0.5, NaN, Infinity])('refuses the seed %d', (seed) => {
    expect(() => seededChance(seed)).toThrow('A seed is a whole number');
  });
});

describe('a draw', () => {
  it.each([
    [0, 0],
    [0.24, 0],
    [0.25, 2],
    [0.99, 2],
  ])('at chance %d lands on index %d', (chance, index) => {
    expect(draw([0.25, 0, 0.75], () => chance)).toBe(index);
  });

  it('lands on the last index when the odds fall short of 1', () => {
    expect(draw([0.5, 0.4999], () => 0.99999)).toBe(1);
  });
});
