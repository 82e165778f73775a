import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import { Grid } from './grid.ts';
import type { Round } from './round.ts';
import { originAfter, ORIGINS } from './tallies.ts';

/** Earnings are remembered for about 3 rounds, and about 12. */
const DECAYS = [0.7, 0.92];

const ROWS = ORIGINS.flatMap((from) => DECAYS.map((decay) => ({ from, decay })));

export const REWARD_CLUES = ROWS.length;

/** Keeps what each move, and each step, has lately earned the opponent: people go back to what has worked. */
export class Rewards {
  readonly #circle: Circle;
  readonly #earnings: Grid;
  readonly #origins = ROWS.map(() => 0);

  constructor(circle: Circle) {
    this.#circle = circle;
    this.#earnings = new Grid(ROWS.length, circle.size);
  }

  record(round: Round): void {
    let row = 0;
    for (const { from, decay } of ROWS) {
      this.#earnings.scale(row, decay);
      // The very first round has no move before it to be counted from.
      if (from === 'fixed' || round.number > 0) {
        this.#earnings.add(row, this.#circle.steps(this.#origins[row] ?? 0, round.theirs), round.outcome);
      }
      this.#origins[row++] = originAfter(round, from);
    }
  }

  addClues(clues: Clues): void {
    let row = 0;
    for (const { decay } of ROWS) {
      const scale = 2 * Math.sqrt(1 - decay);
      const clue = clues.next();
      for (let steps = 0; steps < clues.width; steps++) {
        clues.set(
          clue,
          this.#circle.turn(this.#origins[row] ?? 0, steps),
          scale * this.#earnings.get(row, steps),
        );
      }
      row++;
    }
  }
}
