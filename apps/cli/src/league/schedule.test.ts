import { expect, it } from 'vitest';
import { roundRobin } from './schedule.ts';

it.each([2, 3, 4, 7, 30])(
  'lets each of %i meet each other once, and play at most once in a stage',
  (count) => {
    const stages = roundRobin([...Array(count).keys()]);
    const pairs = stages.flat().map((pair) => pair.toSorted().join());
    expect(pairs).toHaveLength((count * (count - 1)) / 2);
    expect(new Set(pairs).size).toBe(pairs.length);
    for (const stage of stages) expect(new Set(stage.flat()).size).toBe(stage.length * 2);
  },
);
