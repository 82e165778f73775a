import { Grid } from './grid.ts';

/** How many clues the network adds: a multiple of 8. */
export const UNITS = 16;

/**
 * A layer of rectified linear units, which finds the combinations of clues that a mixer cannot. It looks at one move
 * at a time, so the same weights serve any number of moves. It is fitted beforehand and does not learn in play.
 */
export class Network {
  /** For each clue, a weight for each unit; and then each unit's bias. */
  readonly weights: Float32Array;
  /** The clues that it made in its last run, a row for each unit. */
  readonly units: Grid;

  constructor(weights: Float32Array, moves: number) {
    this.units = new Grid(UNITS, moves);
    this.weights = weights;
  }

  run({ cells, rows, width }: Grid): void {
    const { weights, units } = this;
    const biases = rows * UNITS;
    for (let move = 0; move < width; move++) {
      // Eight units at a time: the sums stay in registers, and the processor works on several at once.
      for (let unit = 0; unit < UNITS; unit += 8) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        let e = 0;
        let f = 0;
        let g = 0;
        let h = 0;
        for (let cell = move, index = unit; index < biases; cell += width, index += UNITS) {
          const value = cells[cell] ?? 0;
          a += value * (weights[index] ?? 0);
          b += value * (weights[index + 1] ?? 0);
          c += value * (weights[index + 2] ?? 0);
          d += value * (weights[index + 3] ?? 0);
          e += value * (weights[index + 4] ?? 0);
          f += value * (weights[index + 5] ?? 0);
          g += value * (weights[index + 6] ?? 0);
          h += value * (weights[index + 7] ?? 0);
        }
        units.set(unit, move, a);
        units.set(unit + 1, move, b);
        units.set(unit + 2, move, c);
        units.set(unit + 3, move, d);
        units.set(unit + 4, move, e);
        units.set(unit + 5, move, f);
        units.set(unit + 6, move, g);
        units.set(unit + 7, move, h);
      }
      for (let unit = 0; unit < UNITS; unit++) {
        const sum = units.get(unit, move) + (weights[biases + unit] ?? 0);
        units.set(unit, move, sum > 0 ? sum : 0);
      }
    }
  }
}
