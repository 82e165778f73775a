import type { Move, RuleSet } from '@throwdown/rules';
import type { Bot, Chance } from '../bot.ts';
import { draw } from '../chance.ts';
import { Circle } from '../circle.ts';
import type { Forecast } from '../forecast.ts';
import { Evidence } from './evidence.ts';
import { Mixers, type Weights } from './mixers.ts';
import { Openings } from './openings.ts';
import { Selector, type Plan } from './selector.ts';
import { WEIGHTS } from './weights.ts';

/** Starts from what people in general do, and learns this opponent as it plays. */
export class Oracle implements Bot {
  readonly #circle: Circle;
  readonly #chance: Chance;
  readonly #evidence: Evidence;
  readonly #openings: Openings;
  readonly #mixers: Mixers;
  readonly #selector: Selector;
  /** Worked out when first needed, so that a round costs the same whether or not a move was chosen for it. */
  #plan: Plan | null = null;
  #hasObserved = false;

  constructor(rules: RuleSet, chance: Chance, weights: Weights = WEIGHTS) {
    this.#circle = new Circle(rules);
    this.#chance = chance;
    this.#evidence = new Evidence(this.#circle);
    this.#openings = new Openings(this.#circle);
    this.#mixers = new Mixers(this.#evidence, weights);
    this.#selector = new Selector(this.#circle);
  }

  rematch(): void {
    this.#openings.rematch();
    this.#plan = null;
  }

  choose(): Move {
    const odds = this.#hasObserved ? this.#lookAhead().odds : this.#circle.equilibrium;
    return this.#circle.moveAt(draw(odds, this.#chance));
  }

  forecast(): Forecast {
    const circle = this.#circle;
    const chances = this.#selector.forecast(this.#lookAhead());
    return Object.fromEntries(circle.rules.moves.map((move) => [move, chances[circle.placeOf(move)] ?? 0]));
  }

  observe(ownMove: Move, theirMove: Move): void {
    const [own, theirs] = [this.#circle.placeOf(ownMove), this.#circle.placeOf(theirMove)];
    const plan = this.#lookAhead();
    this.#mixers.learn(theirs);
    this.#selector.learn(plan, theirs);
    this.#openings.record(theirs);
    this.#evidence.record(own, theirs);
    this.#hasObserved = true;
    this.#plan = null;
  }

  #lookAhead(): Plan {
    if (this.#plan) return this.#plan;
    const { hunches } = this.#evidence;
    const { leanings } = this.#openings;
    this.#plan = this.#selector.plan([...this.#mixers.forecasts(leanings), ...hunches]);
    return this.#plan;
  }
}
