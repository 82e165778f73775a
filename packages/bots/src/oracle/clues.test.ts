import { expect, it } from 'vitest';
import { Clues } from './clues.ts';

it('leaves nothing of one round for the next', () => {
  const clues = new Clues(2, 3);
  clues.pushLevel(0.5);
  clues.clear();
  expect(clues.sum(clues.next())).toBe(0);
  expect(clues.count).toBe(1);
});

it('centres the clues so far, and not later ones', () => {
  const clues = new Clues(2, 3);
  clues.pointTo(2, 3);
  clues.centre();
  clues.pushLevel(5);
  expect([...clues.cells]).toEqual([-1, -1, 2, 5, 5, 5]);
  expect(() => clues.next()).toThrow('There is room for only 2 clues.');
});
