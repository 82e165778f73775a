import type { Move, RuleSet } from '@throwdown/rules';

const ORDER: readonly Move[] = ['rock', 'paper', 'scissors', 'spock', 'lizard'];

/**
 * The moves as numbered places round a circle, where each beats those an odd number of steps behind it.
 * That makes "one up from their last move" a sum, and lets one set of weights serve every rule set.
 */
export class Circle {
  readonly size: number;
  readonly places: readonly number[];
  readonly #moves: readonly Move[];
  readonly #payoffs: readonly Float64Array[];

  constructor({ moves }: RuleSet) {
    this.#moves = ORDER.filter((move) => moves.includes(move));
    this.size = this.#moves.length;
    this.places = [...this.#moves.keys()];
    this.#payoffs = this.places.map(
      (place) => new Float64Array(this.places.map((other) => this.payoff(place, other))),
    );
  }

  placeOf(move: Move): number {
    const place = this.#moves.indexOf(move);
    if (place < 0) throw new RangeError(`These rules have no ${move}.`);
    return place;
  }

  moveAt(place: number): Move {
    const move = this.#moves[place];
    if (move === undefined) throw new RangeError(`These rules have no move at place ${place}.`);
    return move;
  }

  /** The place that is `steps` on from `place`. */
  turn(place: number, steps: number): number {
    return (place + steps) % this.size;
  }

  steps(from: number, to: number): number {
    return to - from + this.size * Number(to < from);
  }

  /** 1 if `place` beats `other`, −1 if it loses, 0 for a tie. */
  payoff(place: number, other: number): number {
    if (place === other) return 0;
    return this.steps(other, place) % 2 === 1 ? 1 : -1;
  }

  /** What `place` earns against each move. */
  payoffsOf(place: number): Float64Array {
    return this.#payoffs[place] ?? new Float64Array(this.size);
  }
}
