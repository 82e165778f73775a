import { Grid } from './grid.ts';

/** How many clues the network adds. */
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
      for (let unit = 0; unit < UNITS; unit++) {
        let sum = 0;
        for (let input = 0; input < length; input++)
          sum += (weights[unit * length + input] ?? 0) * (inputs[input] ?? 0);
        this.units.set(unit, move, Math.max(0, sum));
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
