import type { RuleSet } from '@throwdown/rules';
import type { Bot, Chance } from '../bot.ts';
import { draw } from '../chance.ts';
import { Circle } from '../circle.ts';
import type { Forecast } from '../forecast.ts';
import { Evidence } from './evidence.ts';
import { Mixer, type Learning } from './mixer.ts';
import { Openings } from './openings.ts';
import { Selector, type Plan } from './selector.ts';
import { WEIGHTS } from './weights.ts';

/** The slow mixer stays close to what people do. The fast one soon leaves that behind, as programs call for. */
const PACES: readonly Learning[] = [
  { rate: 0.003, keep: 1 },
  { rate: 0.02, keep: 0.999 },
];

interface Outlook {
  /** One from each mixer. */
  forecasts: readonly number[][];
  plan: Plan;
}

/** Starts from what people in general do, and learns this opponent as it plays. */
export class Oracle<M extends string> implements Bot<M> {
  readonly #circle: Circle<M>;
  readonly #chance: Chance;
  readonly #evidence: Evidence;
  readonly #openings: Openings;
  readonly #mixers: readonly { mixer: Mixer; pace: Learning }[];
  readonly #selector: Selector;
  /** Worked out when first needed, so that a round costs the same whether or not a move was chosen for it. */
  #outlook: Outlook | null = null;
  #hasObserved = false;

  constructor(rules: RuleSet<M>, chance: Chance, weights: Float32Array = WEIGHTS) {
    this.#circle = new Circle(rules);
    this.#chance = chance;
    this.#evidence = new Evidence(this.#circle);
    this.#openings = new Openings(this.#circle);
    this.#mixers = PACES.map((pace) => ({ mixer: new Mixer(weights), pace }));
    this.#selector = new Selector(this.#circle);
  }

  rematch(): void {
    this.#openings.rematch();
    this.#outlook = null;
  }

  choose(): M {
    const odds = this.#hasObserved ? this.#lookAhead().plan.odds : this.#circle.equilibrium;
    return this.#circle.moveAt(draw(odds, this.#chance));
  }

  forecast(): Forecast<M> {
    const circle = this.#circle;
    const chances = this.#selector.forecast(this.#lookAhead().plan);
    return Object.fromEntries(
      circle.rules.moves.map((move) => [move, chances[circle.placeOf(move)]]),
    ) as Forecast<M>;
  }

  observe(ownMove: M, theirMove: M): void {
    const [own, theirs] = [this.#circle.placeOf(ownMove), this.#circle.placeOf(theirMove)];
    const { forecasts, plan } = this.#lookAhead();
    this.#mixers.forEach(({ mixer, pace }, index) => {
      mixer.learn(this.#evidence.clues, forecasts[index] ?? [], theirs, pace);
    });
    this.#selector.learn(plan, theirs);
    this.#openings.record(theirs);
    this.#evidence.record(own, theirs);
    this.#hasObserved = true;
    this.#outlook = null;
  }

  #lookAhead(): Outlook {
    if (this.#outlook) return this.#outlook;
    const { clues, hunches } = this.#evidence;
    const { leanings } = this.#openings;
    const forecasts = this.#mixers.map(({ mixer }) => mixer.forecast(clues, leanings));
    this.#outlook = { forecasts, plan: this.#selector.plan([...forecasts, ...hunches]) };
    return this.#outlook;
  }
}
