import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import { Grid, NO_GUESS } from './grid.ts';

/**
 * Keeps, for each of a set of guesses, how many steps from it the opponent's move has landed. A guess that
 * is always off by the same steps is as good as a right one, which is how Oracle sees through second-guessing.
 */
export class TrackRecord {
  readonly #circle: Circle;
  readonly #decay: number;
  readonly #landings: Grid;

  constructor(guessCount: number, decay: number, circle: Circle) {
    this.#circle = circle;
    this.#decay = decay;
    this.#landings = new Grid(guessCount, circle.size);
  }

  record(guesses: readonly number[], actual: number): void {
    const landings = this.#landings;
    const { cells } = landings;
    const decay = this.#decay;
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = decay * (cells[cell] ?? 0);
    for (let row = 0; row < guesses.length; row++) {
      const guess = guesses[row] ?? NO_GUESS;
      if (guess !== NO_GUESS) landings.add(row, this.#circle.steps(guess, actual), 1);
    }
  }

  /** Adds a clue from each guess, as its record corrects it. */
  addClues(guesses: readonly number[], clues: Clues): void {
    const circle = this.#circle;
    const landings = this.#landings;
    // With this scale, a record that is pure luck gives a clue of about the same size at any decay.
    const scale = Math.sqrt(1 - this.#decay) / 2;
    for (let row = 0; row < guesses.length; row++) {
      const guess = guesses[row] ?? NO_GUESS;
      const clue = clues.next();
      if (guess === NO_GUESS) continue;
      for (let move = 0; move < circle.size; move++) {
        clues.set(clue, move, scale * landings.get(row, circle.steps(guess, move)));
      }
    }
  }

  /** The forecast of the one guess whose record is furthest from luck. */
  forecast(guesses: readonly number[]): number[] {
    const circle = this.#circle;
    const landings = this.#landings;
    let leader = 0;
    let lead = 0;
    for (let row = 0; row < guesses.length; row++) {
      if (guesses[row] === NO_GUESS) continue;
      const excess = landings.peak(row);
      if (excess <= lead) continue;
      leader = row;
      lead = excess;
    }
    if (lead === 0) return circle.places.map(() => 1 / circle.size);
    const [guess, total] = [guesses[leader] ?? 0, landings.sum(leader)];
    return circle.places.map((move) => landings.get(leader, circle.steps(guess, move)) / total);
  }
}
