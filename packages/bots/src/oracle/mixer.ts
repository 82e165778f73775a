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

  constructor(weights: Float32Array) {
    this.weights = weights.slice();
  }

  /** The weights belong to the rows of `clues`, in order. `start` holds each move's score before any is weighed. */
  forecast(clues: readonly Grid[], start: readonly number[]): number[] {
    const { weights } = this;
    const scores = start.map((score, move) => {
      let sum = score;
      let clue = 0;
      for (const { cells, rows, width } of clues) {
        for (let row = 0; row < rows; row++) sum += (weights[clue++] ?? 0) * (cells[row * width + move] ?? 0);
      }
      return sum;
    });
    return softmax(scores);
  }

  learn(clues: readonly Grid[], forecast: readonly number[], actual: number, { rate, keep }: Learning): void {
    const { weights } = this;
    const errors = new Float64Array(forecast.length);
    forecast.forEach((chance, move) => (errors[move] = Number(move === actual) - chance));
    let clue = 0;
    for (const grid of clues) {
      for (let row = 0; row < grid.rows; row++, clue++) {
        weights[clue] = keep * (weights[clue] ?? 0) + rate * grid.dot(row, errors);
      }
    }
  }
}
