import { MOVES } from '@throwdown/rules';
import type { Circle } from '../circle.ts';
import type { Lens } from './lenses.ts';
import { SIDES, type Round } from './round.ts';
import { originAfter, type Counter, type Tallies } from './tallies.ts';
import { Trail, WINDOW } from './trail.ts';

/** Likeness is followed back this many rounds, and no further. */
const LONGEST = 24;

/** In the rows of the latest precedents, each counts for this share of the one that followed it. */
const FADE = 0.7;
const FAINTEST = 0.02;

/** More precedents than this, divided by their length, cost time and tell nothing new. */
const ENOUGH = 400;

/** The precedents in hand, latest first. All bots share this room, because nothing in it outlasts a call. */
const found = { ages: new Uint16Array(WINDOW), count: 0 };
const bySteps = { own: new Float64Array(MOVES.length), theirs: new Float64Array(MOVES.length) };

/** Finds earlier stretches of play that look like the present one through a lens, and tallies what came next. */
export class Precedents implements Counter {
  /** A row of all precedents for each length, a row of the latest for each, and a row for the closest one. */
  readonly rows: readonly number[];
  readonly #lens: Lens;
  readonly #circle: Circle;
  readonly #sights = new Trail();
  /** Each side's moves, in steps from the origin of their time. */
  readonly #moves = { own: new Trail(), theirs: new Trail() };
  /** For each precedent, how far back the play before it is like the play before the coming round. */
  readonly #likeness = new Trail();
  #origin = 0;

  constructor(lens: Lens, circle: Circle) {
    this.rows = [...lens.lengths, ...lens.lengths, LONGEST];
    this.#lens = lens;
    this.#circle = circle;
  }

  record(round: Round, tallies: Tallies, firstRow: number): void {
    const { sees, from, lengths } = this.#lens;
    for (const side of SIDES) this.#moves[side].push(this.#circle.steps(this.#origin, round[side]));
    this.#origin = originAfter(round, from);
    const sight = sees(round, this.#circle.size);
    this.#find(sight);
    this.#sights.push(sight);

    this.#tallyClosest(tallies, firstRow + 2 * lengths.length);
    lengths.forEach((length, index) => {
      this.#narrow(length);
      this.#tally(tallies, firstRow + index, 1);
      this.#tally(tallies, firstRow + lengths.length + index, FADE);
    });
  }

  /** Finds the rounds that followed a round like the last, and brings their likeness up to date. */
  #find(sight: number): void {
    this.#likeness.extend();
    const { bytes: sights, length } = this.#sights;
    const likeness = this.#likeness.bytes;
    const { ages } = found;
    let count = 0;
    for (let age = 0; age < length; age++) {
      // Every age is written and only some are kept: a branch that cannot be foreseen would cost more.
      ages[count] = age;
      count += Number(sights[age] === sight);
    }
    for (let index = 0; index < count; index++) {
      const age = ages[index] ?? 0;
      const wasPrecedent = age + 1 < length && sights[age + 1] === sights[0];
      likeness[age] = Math.min(LONGEST, 1 + Number(wasPrecedent) * (likeness[age] ?? 0));
    }
    found.count = count;
  }

  /** Keeps the precedents whose likeness is at least `length`, up to as many as are of use. */
  #narrow(length: number): void {
    const likeness = this.#likeness.bytes;
    const { ages, count } = found;
    let kept = 0;
    for (let index = 0; index < count && kept * length < ENOUGH; index++) {
      const age = ages[index] ?? 0;
      ages[kept] = age;
      kept += Number((likeness[age] ?? 0) >= length);
    }
    found.count = kept;
  }

  /** Counts the precedents in hand, each for `fade` times as much as the one before. */
  #tally(tallies: Tallies, row: number, fade: number): void {
    const ownMoves = this.#moves.own.bytes;
    const theirMoves = this.#moves.theirs.bytes;
    const { ages, count } = found;
    const { own, theirs } = bySteps;
    for (let index = 0, weight = 1; index < count && weight > FAINTEST; index++, weight *= fade) {
      const age = ages[index] ?? 0;
      const ownSteps = ownMoves[age] ?? 0;
      const theirSteps = theirMoves[age] ?? 0;
      own[ownSteps] = (own[ownSteps] ?? 0) + weight;
      theirs[theirSteps] = (theirs[theirSteps] ?? 0) + weight;
    }
    for (let steps = 0; steps < this.#circle.size; steps++) {
      const move = this.#circle.turn(this.#origin, steps);
      tallies.own.set(row, move, own[steps] ?? 0);
      tallies.theirs.set(row, move, theirs[steps] ?? 0);
      own[steps] = theirs[steps] = 0;
    }
  }

  /** The latest of the precedents with the greatest likeness, which counts for more the longer that is. */
  #tallyClosest(tallies: Tallies, row: number): void {
    const likeness = this.#likeness.bytes;
    const { ages, count } = found;
    let closest = 0;
    let greatest = 0;
    for (let index = 0; index < count && greatest < LONGEST; index++) {
      const age = ages[index] ?? 0;
      if ((likeness[age] ?? 0) <= greatest) continue;
      closest = age;
      greatest = likeness[age] ?? 0;
    }
    for (const side of SIDES) {
      const move = this.#circle.turn(this.#origin, this.#moves[side].bytes[closest] ?? 0);
      tallies[side].set(row, move, greatest / 2);
    }
  }
}
