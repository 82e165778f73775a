import type { Grid } from './grid.ts';
import { softmax } from './softmax.ts';

export interface Learning {
  /** How far a surprise moves the weights. */
  rate: number;
  /** The share of a weight that is kept each round. */
  keep: number;
}

/** Logistic regression: weighs clues into a chance for each move, and learns from the move that came. */
export class Mixer {
  readonly weights: Float32Array;
  /** The chance of each move, as the last `weigh` gave it. */
  readonly forecast: Float64Array;

  constructor(weights: Float32Array, moves: number) {
    this.forecast = new Float64Array(moves);
    this.weights = weights.slice();
  }

  /** The weights belong to the rows of `clues`, in order. `start` holds each move's score before any is weighed. */
  weigh(clues: readonly Grid[], start: Float64Array): void {
    const { weights, forecast: scores } = this;
    // Three moves at a time, which the processor sums at once. The last three may overlap those before.
    for (let next = 0; next < scores.length; next += 3) {
      const move = Math.min(next, scores.length - 3);
      let a = start[move] ?? 0;
      let b = start[move + 1] ?? 0;
      let c = start[move + 2] ?? 0;
      let clue = 0;
      for (const { cells, width } of clues) {
        for (let cell = move; cell < cells.length; cell += width) {
          const weight = weights[clue++] ?? 0;
          a += weight * (cells[cell] ?? 0);
          b += weight * (cells[cell + 1] ?? 0);
          c += weight * (cells[cell + 2] ?? 0);
        }
      }
      scores[move] = a;
      scores[move + 1] = b;
      scores[move + 2] = c;
    }
    softmax(scores);
  }

  learn(clues: readonly Grid[], actual: number, { rate, keep }: Learning): void {
    const { weights, forecast } = this;
    let clue = 0;
    for (const { cells, width } of clues) {
      for (let start = 0; start < cells.length; start += width, clue++) {
        // How much more the clue said of the move that came than of the moves that were expected.
        let surprise = cells[start + actual] ?? 0;
        for (let move = 0; move < width; move++)
          surprise -= (forecast[move] ?? 0) * (cells[start + move] ?? 0);
        weights[clue] = keep * (weights[clue] ?? 0) + rate * surprise;
      }
    }
  }
}
