import type { Circle } from '../circle.ts';
import { softmax } from './softmax.ts';

/** Moves whose expected payoffs are within about this much of each other are all played, by chance. */
const NEARLY = 0.02;

/** A line of advice is scored over the long run and over the last few rounds. */
const LONG = { decay: 0.995, weight: 0.5 };
const SHORT = { decay: 0.9, weight: 0.15 };

/** The first forecast is trusted until another proves better, and turned advice has more to prove. */
const HEAD_START = 8;
const TURN_HANDICAP = 3;

/** Oracle's balance of wins less losses. Credit is capped, so that a player who finds a hole gets little from it. */
const BALANCE = { lowest: -9, highest: 20, decay: 0.9998 };

/** Below the lowest balance Oracle plays at random, unless the blend would lately have earned this much. */
const PROOF = 11;

/** The chance with which to play each move. */
type Odds = readonly number[];

export interface Plan {
  /** Each forecast's best answer, turned by each number of steps. */
  lines: readonly Odds[];
  /** The lines, blended by their scores. */
  blend: Odds;
  /** The blend, or even chances while it is losing. */
  odds: Odds;
}

/**
 * Decides whose advice to follow. It scores what each line would have earned, not what was played, so it learns
 * the same from rounds that it only watched.
 */
export class Selector {
  readonly #circle: Circle;
  #long: readonly number[] = [];
  #short: readonly number[] = [];
  #balance = 0;
  #blendRecord = 0;

  constructor(circle: Circle) {
    this.#circle = circle;
  }

  plan(forecasts: readonly Odds[]): Plan {
    const circle = this.#circle;
    const { places, size } = circle;
    const lines: Odds[] = [];
    for (const forecast of forecasts) {
      const answer = softmax(circle.payoffs(forecast).map((payoff) => payoff / NEARLY));
      for (const turn of places) lines.push(places.map((move) => answer[circle.steps(turn, move)] ?? 0));
    }
    const trust = softmax(lines.map((_, line) => this.#score(line)));
    const blend = places.map((move) =>
      lines.reduce((sum, odds, line) => sum + (trust[line] ?? 0) * (odds[move] ?? 0), 0),
    );
    const beaten = this.#balance < BALANCE.lowest && this.#blendRecord < PROOF;
    return { lines, blend, odds: beaten ? places.map(() => 1 / size) : blend };
  }

  learn({ lines, blend, odds }: Plan, theirs: number): void {
    const earned = lines.map((line) => this.#earned(line, theirs));
    this.#long = earned.map((payoff, line) => LONG.decay * (this.#long[line] ?? 0) + payoff);
    this.#short = earned.map((payoff, line) => SHORT.decay * (this.#short[line] ?? 0) + payoff);
    this.#blendRecord = LONG.decay * this.#blendRecord + this.#earned(blend, theirs);
    this.#balance = Math.min(BALANCE.highest, BALANCE.decay * this.#balance + this.#earned(odds, theirs));
  }

  #score(line: number): number {
    const record = LONG.weight * (this.#long[line] ?? 0) + SHORT.weight * (this.#short[line] ?? 0);
    if (line === 0) return record + HEAD_START;
    return line % this.#circle.size === 0 ? record : record - TURN_HANDICAP;
  }

  #earned(odds: Odds, theirs: number): number {
    // What a move earns against theirs is what theirs loses against it.
    const payoffs = this.#circle.payoffsOf(theirs);
    return odds.reduce((sum, chance, move) => sum - chance * (payoffs[move] ?? 0), 0);
  }
}
