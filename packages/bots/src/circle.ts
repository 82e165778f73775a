import { isBalanced, payoffsOf, type Payoffs, type Move, type RuleSet } from '@throwdown/rules';
import { equilibrium } from '@throwdown/rules/equilibrium';

/**
 * The moves of a rule set as numbered places round a circle, so that "one up from their last move" is a sum.
 * Where the rules look the same from every move, a given number of steps has the same result from every place.
 * Other rules keep the order of their table: steps are then only a way to describe patterns.
 */
export class Circle {
  readonly rules: RuleSet;
  readonly size: number;
  readonly places: readonly number[];
  /** The chance with which perfect play picks each place. */
  readonly equilibrium: Float64Array;
  readonly #moves: readonly Move[];
  readonly #payoffs: readonly Float64Array[];

  constructor(rules: RuleSet) {
    const payoffs = payoffsOf(rules);
    const shares = equilibrium(rules);
    this.rules = rules;
    this.size = rules.moves.length;
    this.places = [...rules.moves.keys()];
    const order = (isBalanced(rules) && symmetricOrder(payoffs, [0])) || this.places;
    this.#moves = order.flatMap((move) => rules.moves[move] ?? []);
    this.#payoffs = order.map((move) => Float64Array.from(order, (other) => payoffs[move]?.[other] ?? 0));
    this.equilibrium = Float64Array.from(order, (move) => shares[move] ?? 0);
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
    return this.#payoffs[place]?.[other] ?? 0;
  }

  /** What `place` earns against each move. */
  payoffsOf(place: number): Float64Array {
    return this.#payoffs[place] ?? new Float64Array(this.size);
  }
}

/**
 * Extends `start` to an order of all moves in which each beats the one before it, and a result depends only on the
 * steps between the two moves. Null if there is none. A wrong start soon breaks the pattern, so the search is short.
 */
function symmetricOrder(payoffs: Payoffs, start: readonly number[]): readonly number[] | null {
  if (start.length === payoffs.length) return start;
  const last = payoffs[start.at(-1) ?? 0] ?? [];
  for (const [move, row] of payoffs.entries()) {
    if (start.includes(move) || last[move] !== -1) continue;
    // The new move must stand to each earlier one as the last move stands to the one before that.
    if (start.slice(1).some((other, index) => row[other] !== last[start[index] ?? 0])) continue;
    const order = symmetricOrder(payoffs, [...start, move]);
    if (order) return order;
  }
  return null;
}
