import type { Circle } from '../circle.ts';
import { Grid } from './grid.ts';
import { SIDES, type Round } from './round.ts';
import { originAfter, type Counter, type Origin, type Tallies } from './tallies.ts';

/** What is left of a count after each round, in the row of all rounds and in the row of the recent. */
const DECAYS = [1, 0.85];

/** Counts each side's moves, whatever led up to them. */
export class Frequencies implements Counter {
  readonly rows = DECAYS.map(() => ({ context: 0, isLatest: false }));
  readonly #from: Origin;
  readonly #circle: Circle;
  readonly #counts: Tallies;
  #origin = 0;

  constructor(from: Origin, circle: Circle) {
    this.#from = from;
    this.#circle = circle;
    this.#counts = {
      own: new Grid(DECAYS.length, circle.size),
      theirs: new Grid(DECAYS.length, circle.size),
    };
  }

  record(round: Round, tallies: Tallies, firstRow: number): void {
    const circle = this.#circle;
    const before = this.#origin;
    const origin = (this.#origin = originAfter(round, this.#from));
    // The very first round has no move before it to be counted from.
    if (this.#from !== 'fixed' && round.number === 0) return;
    for (const side of SIDES) {
      const counts = this.#counts[side];
      const tally = tallies[side];
      for (let row = 0; row < DECAYS.length; row++) {
        counts.scale(row, DECAYS[row] ?? 1);
        counts.add(row, circle.steps(before, round[side]), 1);
        for (let steps = 0; steps < circle.size; steps++) {
          tally.set(firstRow + row, circle.turn(origin, steps), counts.get(row, steps));
        }
      }
    }
  }
}
