import { expect, it } from 'vitest';
import { Grid } from './grid.ts';
import { Network, UNITS } from './network.ts';

it("gives each move its units' weighted sums, and 0 in place of a negative one", () => {
  const weights = new Float32Array(UNITS * 3);
  weights.set([1, -1]);
  weights.set([2, 0], UNITS);
  weights.set([0.5, 2], 2 * UNITS);
  const clues = new Grid(2, 2);
  clues.cells.set([1, 3, 2, -4]);
  const network = new Network(weights, 2);
  network.run(clues);
  expect([...network.units.cells.subarray(0, 6)]).toEqual([5.5, 0, 1, 0, 0, 0]);
});
