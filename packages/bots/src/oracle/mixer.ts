import type { Clues } from './clues.ts';
import { softmax } from './softmax.ts';

export interface Learning {
  /** How far a surprise moves the weights. */
  rate: number;
  /** The share of a weight that is kept each time it is used. */
  keep: number;
}

/** Logistic regression: weighs clues into a chance for each move, and learns from the move that came. */
export class Mixer {
  readonly weights: Float32Array;

  constructor(weights: Float32Array) {
    this.weights = weights.slice();
  }

  /** `start` holds each move's score before any clue is weighed. */
  forecast({ leanings, slots, count }: Clues, start: readonly number[]): number[] {
    const { weights } = this;
    const { cells, width } = leanings;
    const scores: number[] = [];
    for (let move = 0; move < width; move++) {
      let sum = 0;
      for (let clue = 0; clue < count; clue++) {
        sum += (weights[slots[clue] ?? 0] ?? 0) * (cells[clue * width + move] ?? 0);
      }
      scores.push((start[move] ?? 0) + sum);
    }
    return softmax(scores);
  }

  learn(
    { leanings, slots, count }: Clues,
    forecast: readonly number[],
    actual: number,
    { rate, keep }: Learning,
  ): void {
    const { weights } = this;
    const errors = new Float64Array(forecast.length);
    forecast.forEach((chance, move) => (errors[move] = Number(move === actual) - chance));
    for (let clue = 0; clue < count; clue++) {
      const slot = slots[clue] ?? 0;
      weights[slot] = keep * (weights[slot] ?? 0) + rate * leanings.dot(clue, errors);
    }
  }
}
