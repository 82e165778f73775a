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

/** The chance with which to play each move. */
type Odds = readonly number[];

export interface Plan {
  forecasts: readonly Odds[];
  /** How much each line of advice counts in the blend. The shares add up to 1. */
  trust: readonly number[];
  /** Each forecast's best answer. Each answer, moved 0 or more steps round the circle, is one line of advice. */
  answers: readonly Odds[];
  /** The lines, blended by their scores. */
  blend: Odds;
  /** The blend, or the equilibrium while the blend is losing. */
  odds: Odds;
}

/**
 * Decides whose advice to follow. It scores what each line would have earned, not what was played, so it learns
 * the same from rounds that it only watched.
 */
export class Selector {
  readonly #circle: Circle;
  readonly #long: number[] = [];
  readonly #short: number[] = [];
  #balance = 0;
  #blendRecord = 0;

  constructor(circle: Circle) {
    this.#circle = circle;
  }

  plan(forecasts: readonly Odds[]): Plan {
    const answers = forecasts.map((forecast) => this.#answer(forecast));
    const scores: number[] = [];
    for (let line = 0; line < answers.length * this.#circle.size; line++) scores.push(this.#score(line));
    const trust = softmax(scores);
    const blend = this.#blend(answers, trust);
    const shortfall = BALANCE.lowest - this.#balance;
    const beaten = shortfall > 0 && this.#blendRecord < PROOF + PROOF_PER_LOSS * shortfall;
    const odds = beaten ? this.#circle.equilibrium : blend;
    return { forecasts, trust, answers, blend, odds };
  }

  /** What a plan expects of the opponent: its forecasts, blended just as their answers are. */
  forecast({ forecasts, trust }: Plan): Odds {
    return this.#blend(forecasts, trust);
  }

  learn({ answers, blend, odds }: Plan, theirs: number): void {
    let line = 0;
    for (const answer of answers) {
      for (let turn = 0; turn < this.#circle.size; turn++, line++) {
        const earned = this.#earned(answer, theirs, turn);
        this.#long[line] = LONG.decay * (this.#long[line] ?? 0) + earned;
        this.#short[line] = SHORT.decay * (this.#short[line] ?? 0) + earned;
      }
    }
    this.#blendRecord = LONG.decay * this.#blendRecord + this.#earned(blend, theirs);
    this.#balance = Math.min(BALANCE.highest, BALANCE.decay * this.#balance + this.#earned(odds, theirs));
  }

  #answer(forecast: Odds): Odds {
    const scores: number[] = [];
    // What a move earns against the forecast is what the forecast loses against it.
    for (const move of this.#circle.places) scores.push(-this.#earned(forecast, move) / NEARLY);
    return softmax(scores);
  }

  #blend(sources: readonly Odds[], trust: readonly number[]): Odds {
    const circle = this.#circle;
    return circle.places.map((move) => {
      let chance = 0;
      let line = 0;
      for (const source of sources) {
        for (let turn = 0; turn < circle.size; turn++, line++) {
          chance += (trust[line] ?? 0) * (source[circle.steps(turn, move)] ?? 0);
        }
      }
      return chance;
    });
  }

  #score(line: number): number {
    const record = LONG.weight * (this.#long[line] ?? 0) + SHORT.weight * (this.#short[line] ?? 0);
    if (line === 0) return record + HEAD_START;
    return line % this.#circle.size === 0 ? record : record - TURN_HANDICAP;
  }

  /** What the odds, turned by `turn` steps, earn against the move `other`. */
  #earned(odds: Odds, other: number, turn = 0): number {
    const circle = this.#circle;
    const payoffs = circle.payoffsOf(other);
    let earned = 0;
    for (let move = 0; move < circle.size; move++) {
      earned -= (odds[circle.steps(turn, move)] ?? 0) * (payoffs[move] ?? 0);
    }
    return earned;
  }
}
