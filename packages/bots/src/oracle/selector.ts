import type { Circle } from '../circle.ts';
import { softmax } from './softmax.ts';

/** Moves whose expected payoffs are within about this much of each other are all played, by chance. */
const NEARLY = 0.02;

/** A line of advice is scored over the long run and over the last few rounds. */
const LONG = { decay: 0.995, weight: 0.5 };
const SHORT = { decay: 0.9, weight: 0.15 };

/** The first forecast is trusted until another proves better, and advice that is moved round the circle starts behind. */
const HEAD_START = 8;
const TURN_HANDICAP = 3;

/** Oracle's balance of wins less losses. It is capped, so that a long lead cannot hide that Oracle has begun to lose. */
const BALANCE = { lowest: -9, highest: 20, decay: 0.9998 };

/** Below the lowest balance Oracle plays the equilibrium, unless the blend would lately have earned this much. */
const PROOF = 11;

/**
 * Each further round lost raises that bar by this much. An opponent who reads Oracle can make the blend look good for
 * as long as it is not played, and would otherwise win a little each time that Oracle went back to it.
 */
const PROOF_PER_LOSS = 3;

/** Below this balance no proof is enough, so even on an uneven table that opponent can win little more than this. */
const LOSS_LIMIT = -18;

/** A chance for each move. */
type Odds = Float64Array;

/**
 * Decides whose advice to follow. Each forecast's best answer, moved 0 or more steps round the circle, is one line of
 * advice. It scores what each line would have earned, not what was played, so it learns the same from rounds that it
 * only watched.
 */
export class Selector {
  /** The lines of the last plan, blended by their scores. */
  readonly blend: Odds;
  readonly #circle: Circle;
  readonly #answers: readonly Odds[];
  /** For each line: how much it counts in the blend, and its two records. */
  readonly #trust: Float64Array;
  readonly #long: Float64Array;
  readonly #short: Float64Array;
  #forecasts: readonly Odds[] = [];
  #balance = 0;
  #blendRecord = 0;

  constructor(circle: Circle, forecasts: number) {
    this.blend = new Float64Array(circle.size);
    this.#circle = circle;
    this.#answers = Array.from({ length: forecasts }, () => new Float64Array(circle.size));
    this.#trust = new Float64Array(forecasts * circle.size);
    this.#long = this.#trust.slice();
    this.#short = this.#trust.slice();
  }

  /** What to play: the blend, or the equilibrium while the blend is losing. */
  get odds(): Odds {
    const shortfall = BALANCE.lowest - this.#balance;
    if (this.#balance < LOSS_LIMIT) return this.#circle.equilibrium;
    const isBeaten = shortfall > 0 && this.#blendRecord < PROOF + PROOF_PER_LOSS * shortfall;
    return isBeaten ? this.#circle.equilibrium : this.blend;
  }

  /** Works out the coming round's blend. */
  plan(forecasts: readonly Odds[]): void {
    this.#forecasts = forecasts;
    this.#answers.forEach((answer, index) =>
      this.#answer(forecasts[index] ?? this.#circle.equilibrium, answer),
    );
    const trust = this.#trust;
    for (let line = 0; line < trust.length; line++) {
      const start = line === 0 ? HEAD_START : line % this.#circle.size === 0 ? 0 : -TURN_HANDICAP;
      trust[line] = start + LONG.weight * (this.#long[line] ?? 0) + SHORT.weight * (this.#short[line] ?? 0);
    }
    softmax(trust);
    this.#mix(this.#answers, this.blend);
  }

  /** What the plan expects of the opponent: its forecasts, blended just as their answers are. */
  forecast(): Odds {
    return this.#mix(this.#forecasts, new Float64Array(this.#circle.size));
  }

  /** Scores the plan against the move that came. */
  learn(theirs: number): void {
    let line = 0;
    for (const answer of this.#answers) {
      for (let turn = 0; turn < this.#circle.size; turn++, line++) {
        const earned = this.#earned(answer, theirs, turn);
        this.#long[line] = LONG.decay * (this.#long[line] ?? 0) + earned;
        this.#short[line] = SHORT.decay * (this.#short[line] ?? 0) + earned;
      }
    }
    this.#balance = Math.min(
      BALANCE.highest,
      BALANCE.decay * this.#balance + this.#earned(this.odds, theirs, 0),
    );
    this.#blendRecord = LONG.decay * this.#blendRecord + this.#earned(this.blend, theirs, 0);
  }

  #answer(forecast: Odds, answer: Odds): void {
    // What a move earns against the forecast is what the forecast loses against it.
    for (let move = 0; move < answer.length; move++) answer[move] = -this.#earned(forecast, move, 0) / NEARLY;
    softmax(answer);
  }

  /** Fills `mix` with every turn of every source, each as far as its line is trusted. */
  #mix(sources: readonly Odds[], mix: Odds): Odds {
    const circle = this.#circle;
    const trust = this.#trust;
    for (let move = 0; move < circle.size; move++) {
      let chance = 0;
      let line = 0;
      for (const source of sources) {
        for (let turn = 0; turn < circle.size; turn++, line++) {
          chance += (trust[line] ?? 0) * (source[circle.steps(turn, move)] ?? 0);
        }
      }
      mix[move] = chance;
    }
    return mix;
  }

  /** What the odds, turned by `turn` steps, earn against the move `other`. */
  #earned(odds: Odds, other: number, turn: number): number {
    const circle = this.#circle;
    const payoffs = circle.payoffsOf(other);
    let earned = 0;
    for (let move = 0; move < circle.size; move++) {
      earned -= (odds[circle.steps(turn, move)] ?? 0) * (payoffs[move] ?? 0);
    }
    return earned;
  }
}
