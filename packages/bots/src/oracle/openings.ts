import type { Circle } from '../circle.ts';
import { Grid } from './grid.ts';

/** How many rounds at the start of a match make up its opening. */
const LENGTH = 12;

/** What is left of a count after each later match. */
const DECAY = 0.8;

/** Remembers what the opponent played in each round of their earlier openings. */
export class Openings {
  readonly #circle: Circle;
  readonly #counts: Grid;
  #round = 0;

  constructor(circle: Circle) {
    this.#circle = circle;
    this.#counts = new Grid(LENGTH, circle.size);
  }

  /** A score for each move. Its weight is fixed, because the recorded games have no rematches to learn one from. */
  get leanings(): number[] {
    return this.#circle.places.map((move) =>
      this.#round < LENGTH ? this.#counts.get(this.#round, move) / 2 : 0,
    );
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
