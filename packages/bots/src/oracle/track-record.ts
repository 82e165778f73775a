import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import { Grid, NO_GUESS } from './grid.ts';
import type { Guesses } from './guesses.ts';

/** Once a round counts for this much, everything is scaled back down. */
const LARGEST_WEIGHT = 1e6;

/**
 * Keeps, for each of a set of guesses, how many steps from it the opponent's move has landed. A guess that
 * is always off by the same steps is as good as a right one, which is how Oracle sees through second-guessing.
 */
export class TrackRecord {
  readonly #forecast: Float64Array;
  readonly #guesses: Guesses;
  readonly #circle: Circle;
  readonly #decay: number;
  readonly #landings: Grid;
  /** The sum and the highest number of each row of the landings. */
  readonly #sums: Float32Array;
  readonly #peaks: Float32Array;
  /** What the last round counted for. Each counts for more than the one before, which spares fading all the others. */
  #weight = 1;

  constructor(guesses: Guesses, decay: number, circle: Circle) {
    const rows = guesses.moves.length;
    this.#forecast = new Float64Array(circle.size);
    this.#guesses = guesses;
    this.#circle = circle;
    this.#decay = decay;
    this.#landings = new Grid(rows, circle.size);
    this.#sums = new Float32Array(rows);
    this.#peaks = new Float32Array(rows);
  }

  /** Scores the guesses against the move that came. */
  record(actual: number): void {
    if (this.#weight > LARGEST_WEIGHT) this.#scaleDown();
    const weight = (this.#weight /= this.#decay);
    const { moves, count } = this.#guesses;
    const landings = this.#landings;
    const sums = this.#sums;
    const peaks = this.#peaks;
    for (let row = 0; row < count; row++) {
      const guess = moves[row] ?? NO_GUESS;
      if (guess === NO_GUESS) continue;
      const steps = this.#circle.steps(guess, actual);
      const landed = landings.get(row, steps) + weight;
      landings.set(row, steps, landed);
      sums[row] = (sums[row] ?? 0) + weight;
      if (landed > (peaks[row] ?? 0)) peaks[row] = landed;
    }
  }

  /** Adds the guesses' clues, each as its record corrects it. */
  addClues(clues: Clues): void {
    const { moves, givesClue, count } = this.#guesses;
    const { cells: landings, width } = this.#landings;
    const { cells } = clues;
    // With this scale, a record that is pure luck gives a clue of about the same size at any decay.
    const scale = Math.sqrt(1 - this.#decay) / 2 / this.#weight;
    for (let row = 0; row < count; row++) {
      if (!givesClue[row]) continue;
      const start = clues.next() * width;
      let move = moves[row] ?? NO_GUESS;
      if (move === NO_GUESS) continue;
      for (let cell = row * width; cell < (row + 1) * width; cell++) {
        cells[start + move] = scale * (landings[cell] ?? 0);
        if (++move === width) move = 0;
      }
    }
  }

  /** The forecast of the one guess whose record is furthest from luck. The next call writes over it. */
  forecast(): Float64Array {
    const circle = this.#circle;
    const { moves, count } = this.#guesses;
    let leader = 0;
    let lead = 0;
    for (let row = 0; row < count; row++) {
      const excess = (this.#peaks[row] ?? 0) - (this.#sums[row] ?? 0) / circle.size;
      if (excess <= lead || moves[row] === NO_GUESS) continue;
      leader = row;
      lead = excess;
    }
    const forecast = this.#forecast;
    if (lead === 0) return forecast.fill(1 / circle.size);
    const total = this.#landings.sum(leader);
    for (let steps = 0; steps < circle.size; steps++) {
      forecast[circle.turn(moves[leader] ?? 0, steps)] = this.#landings.get(leader, steps) / total;
    }
    return forecast;
  }

  #scaleDown(): void {
    for (const numbers of [this.#landings.cells, this.#sums, this.#peaks]) {
      for (let index = 0; index < numbers.length; index++)
        numbers[index] = (numbers[index] ?? 0) / this.#weight;
    }
    this.#weight = 1;
  }
}
