import type { Circle } from '../circle.ts';
import { Grid } from './grid.ts';

/** How many rounds at the start of a match make up its opening. */
const LENGTH = 12;

/** What is left of a count after each later match. */
const DECAY = 0.8;

/** Remembers what the opponent played in each round of their earlier openings. */
export class Openings {
  readonly #leanings: Float64Array;
  readonly #counts: Grid;
  #round = 0;

  constructor(circle: Circle) {
    this.#leanings = new Float64Array(circle.size);
    this.#counts = new Grid(LENGTH, circle.size);
  }

  /** A score for each move. Its weight is fixed, because the recorded games have no rematches to learn one from. */
  get leanings(): Float64Array {
    const leanings = this.#leanings.fill(0);
    if (this.#round === LENGTH) return leanings;
    for (let move = 0; move < leanings.length; move++)
      leanings[move] = this.#counts.get(this.#round, move) / 2;
    return leanings;
  }

  record(theirs: number): void {
    if (this.#round === LENGTH) return;
    this.#counts.scale(this.#round, DECAY);
    this.#counts.add(this.#round++, theirs, 1);
  }

  rematch(): void {
    this.#round = 0;
  }
}
