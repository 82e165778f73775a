import type { Move, RuleSet } from '@throwdown/rules';
import type { Bot, Chance } from '../bot.ts';
import { draw } from '../chance.ts';
import { Circle } from '../circle.ts';
import type { Forecast } from '../forecast.ts';
import { Evidence, HUNCHES } from './evidence.ts';
import { MIXER_FORECASTS, Mixers, type Weights } from './mixers.ts';
import { Openings } from './openings.ts';
import { Selector } from './selector.ts';
import { WEIGHTS } from './weights.ts';

/**
 * Starts from what people in general do, and learns this opponent as it plays. Its parts keep their numbers in typed
 * arrays, and write over them each round: a server relearns thousands of rounds at once, and garbage would swell it.
 */
export class Oracle implements Bot {
  readonly #circle: Circle;
  readonly #chance: Chance;
  readonly #evidence: Evidence;
  readonly #openings: Openings;
  readonly #mixers: Mixers;
  readonly #selector: Selector;
  #hasPlanned = false;
  #hasObserved = false;

  constructor(rules: RuleSet, chance: Chance, weights: Weights = WEIGHTS) {
    this.#circle = new Circle(rules);
    this.#chance = chance;
    this.#evidence = new Evidence(this.#circle);
    this.#openings = new Openings(this.#circle);
    this.#mixers = new Mixers(this.#evidence, weights);
    this.#selector = new Selector(this.#circle, MIXER_FORECASTS + HUNCHES);
  }

  rematch(): void {
    this.#openings.rematch();
    this.#hasPlanned = false;
  }

  choose(): Move {
    const odds = this.#hasObserved ? this.#planned().odds : this.#circle.equilibrium;
    return this.#circle.moveAt(draw(odds, this.#chance));
  }

  forecast(): Forecast {
    const circle = this.#circle;
    const chances = this.#planned().forecast();
    return Object.fromEntries(circle.rules.moves.map((move) => [move, chances[circle.placeOf(move)] ?? 0]));
  }

  observe(ownMove: Move, theirMove: Move): void {
    const [own, theirs] = [this.#circle.placeOf(ownMove), this.#circle.placeOf(theirMove)];
    this.#planned().learn(theirs);
    this.#mixers.learn(theirs);
    this.#openings.record(theirs);
    this.#evidence.record(own, theirs);
    this.#hasObserved = true;
    this.#hasPlanned = false;
  }

  /** The selector plans when first needed, so that a round costs the same whether or not a move was chosen for it. */
  #planned(): Selector {
    if (!this.#hasPlanned)
      this.#selector.plan([...this.#mixers.forecasts(this.#openings.leanings), ...this.#evidence.hunches]);
    this.#hasPlanned = true;
    return this.#selector;
  }
}
