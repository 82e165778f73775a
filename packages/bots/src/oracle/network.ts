import { Grid } from './grid.ts';

/** How many clues the network adds: a multiple of 4. */
export const UNITS = 16;

/**
 * A layer of rectified linear units, which finds the combinations of clues that a mixer cannot. It looks at one move
 * at a time, so the same weights serve any number of moves. It is fitted beforehand and does not learn in play.
 */
export class Network {
  /** For each unit, a weight for each input and then a bias. */
  readonly weights: Float32Array;
  /** The clues that it made in its last run, a row for each unit. */
  readonly units: Grid;
  readonly #inputs: Float32Array;

  constructor(weights: Float32Array, moves: number) {
    this.units = new Grid(UNITS, moves);
    this.weights = weights;
    this.#inputs = new Float32Array(weights.length / UNITS).fill(1);
  }

  run(clues: Grid): void {
    const { weights } = this;
    for (let move = 0; move < clues.width; move++) {
      const inputs = this.inputsFor(move, clues);
      const { length } = inputs;
      // Four units at a time, because the processor can work on four separate sums at once.
      for (let unit = 0; unit < UNITS; unit += 4) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let input = 0, index = unit * length; input < length; input++, index++) {
          const value = inputs[input] ?? 0;
          a += value * (weights[index] ?? 0);
          b += value * (weights[index + length] ?? 0);
          c += value * (weights[index + 2 * length] ?? 0);
          d += value * (weights[index + 3 * length] ?? 0);
        }
        this.units.set(unit, move, Math.max(0, a));
        this.units.set(unit + 1, move, Math.max(0, b));
        this.units.set(unit + 2, move, Math.max(0, c));
        this.units.set(unit + 3, move, Math.max(0, d));
      }
    }
  }

  /** What the clues say of one move, and then a 1 for the bias. The next call writes over it. */
  inputsFor(move: number, clues: Grid): Float32Array {
    const inputs = this.#inputs;
    for (let row = 0; row < inputs.length - 1; row++) inputs[row] = clues.get(row, move);
    return inputs;
  }
}
