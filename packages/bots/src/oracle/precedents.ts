import type { Circle } from '../circle.ts';
import type { Lens } from './lenses.ts';
import { Likeness, LONGEST, WINDOW, type Chain } from './likeness.ts';
import type { Round } from './round.ts';
import { originAfter, type Counter, type Row, type Tallies } from './tallies.ts';
import { Trail } from './trail.ts';

/** In the rows of the latest precedents, each counts for this share of the one that followed it. */
const FADE = 0.7;

/** How many precedents those rows hold. One more would count for under a fiftieth of the first. */
const LATEST = 11;

/** More precedents than this, divided by their length, cost time and tell nothing new. */
const ENOUGH = 400;

/** Tallies what came next in earlier stretches of play that look like the present one through a lens. */
export class Precedents implements Counter {
  /** A row of all precedents for each length, a row of the latest for each, and a row for the closest one. */
  readonly rows: readonly Row[];
  readonly #lens: Lens;
  readonly #circle: Circle;
  readonly #likeness: Likeness;
  /** Each side's moves, in steps from the origin of their time. */
  readonly #ownMoves = new Trail(Uint8Array, WINDOW);
  readonly #theirMoves = new Trail(Uint8Array, WINDOW);
  /** The row that is being counted, by steps from the origin. */
  readonly #ownCounts: Float64Array;
  readonly #theirCounts: Float64Array;
  #origin = 0;

  constructor(lens: Lens, circle: Circle) {
    this.rows = [
      ...lens.lengths.map((context) => ({ context, isLatest: false })),
      ...lens.lengths.map((context) => ({ context, isLatest: true })),
      { context: LONGEST, isLatest: false },
    ];
    this.#lens = lens;
    this.#circle = circle;
    this.#ownCounts = new Float64Array(circle.size);
    this.#theirCounts = new Float64Array(circle.size);
    this.#likeness = new Likeness(lens.lengths);
  }

  record(round: Round, tallies: Tallies, firstRow: number): void {
    const circle = this.#circle;
    this.#ownMoves.push(circle.steps(this.#origin, round.own));
    this.#theirMoves.push(circle.steps(this.#origin, round.theirs));
    this.#origin = originAfter(round, this.#lens.from);
    this.#likeness.record(this.#lens.sees(round, circle.size));

    const { chains } = this.#likeness;
    let reach = WINDOW;
    let row = firstRow;
    for (const chain of chains) {
      reach = Math.min(reach, chain.reach);
      this.#count(chain, reach, LATEST, FADE);
      this.#fill(tallies, row + chains.length);
      // Longer precedents are taken only from among the shorter ones that were counted.
      reach = this.#count(chain, reach, Math.ceil(ENOUGH / chain.length), 1);
      this.#fill(tallies, row++);
    }
    this.#countClosest();
    this.#fill(tallies, row + chains.length);
  }

  /** Counts the latest precedents, each for `fade` times as much as the one before. Returns how far back it got. */
  #count({ links: { values: links } }: Chain, reach: number, most: number, fade: number): number {
    const ownMoves = this.#ownMoves.values;
    const theirMoves = this.#theirMoves.values;
    const ownCounts = this.#ownCounts;
    const theirCounts = this.#theirCounts;
    let ago = 0;
    for (let counted = 0, weight = 1; counted < most; counted++, weight *= fade) {
      const next = ago + (links[ago] ?? 0);
      if (next > reach) break;
      ago = next;
      const own = ownMoves[ago - 1] ?? 0;
      const theirs = theirMoves[ago - 1] ?? 0;
      ownCounts[own] = (ownCounts[own] ?? 0) + weight;
      theirCounts[theirs] = (theirCounts[theirs] ?? 0) + weight;
    }
    return ago;
  }

  /** The closest precedent counts for more, the further back its likeness goes. */
  #countClosest(): void {
    const { ago, likeness } = this.#likeness.closest();
    this.#ownCounts[this.#ownMoves.values[ago - 1] ?? 0] = likeness / 2;
    this.#theirCounts[this.#theirMoves.values[ago - 1] ?? 0] = likeness / 2;
  }

  /** Empties the counts into a row of the tallies, as moves from the present origin. */
  #fill(tallies: Tallies, row: number): void {
    const circle = this.#circle;
    const ownCounts = this.#ownCounts;
    const theirCounts = this.#theirCounts;
    for (let move = 0; move < circle.size; move++) {
      const steps = circle.steps(this.#origin, move);
      tallies.own.set(row, move, ownCounts[steps] ?? 0);
      tallies.theirs.set(row, move, theirCounts[steps] ?? 0);
      ownCounts[steps] = theirCounts[steps] = 0;
    }
  }
}
