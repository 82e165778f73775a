import { expect, it } from 'vitest';
import { Clues } from './clues.ts';

it('leaves nothing of one round for the next, except in a copy', () => {
  const clues = new Clues(4, 3);
  clues.skip(2);
  clues.leanings.set(clues.add(), 1, 0.5);
  const copy = clues.copy();
  clues.clear();

  expect(clues.leanings.sum(clues.add())).toBe(0);
  expect(clues).toMatchObject({ count: 1, slotCount: 1 });
  expect(copy).toMatchObject({ count: 1, slotCount: 3 });
  expect([...copy.slots]).toEqual([2]);
  expect([...copy.leanings.cells]).toEqual([0, 0.5, 0]);
});
