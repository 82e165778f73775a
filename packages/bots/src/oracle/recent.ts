import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import { NO_GUESS } from './grid.ts';
import { SIDES, type Round } from './round.ts';

/** How many of the last rounds are shown one by one. */
const SHOWN = 4;

/** The opponent's run of luck is averaged over about 3 rounds, and about 14. */
const DECAYS = [0.7, 0.93];

/** People play their first rounds differently. That fades over about this many. */
const EARLY_ROUNDS = 15;

export const RECENT_CLUES = SHOWN * (2 * SIDES.length + 2) + 2 * DECAYS.length + 1;

/** Shows the last rounds as they were, for the network to find in them what people in general do next. */
export class Recent {
  readonly #circle: Circle;
  readonly #averages = DECAYS.map((decay) => ({ decay, outcome: 0, ties: 0 }));

  constructor(circle: Circle) {
    this.#circle = circle;
  }

  record({ outcome }: Round): void {
    for (const average of this.#averages) {
      average.outcome += (1 - average.decay) * (outcome - average.outcome);
      average.ties += (1 - average.decay) * (Number(outcome === 0) - average.ties);
    }
  }

  /** For each side's last moves: which move that was, and which moves beat it or lose to it. */
  addMoves(rounds: readonly Round[], clues: Clues): void {
    for (let ago = 1; ago <= SHOWN; ago++) {
      for (const side of SIDES) {
        const played = rounds.at(-ago)?.[side] ?? NO_GUESS;
        clues.pointTo(played, 2);
        const clue = clues.next();
        if (played === NO_GUESS) continue;
        for (let move = 0; move < clues.width; move++)
          clues.set(clue, move, 1.5 * this.#circle.payoff(move, played));
      }
    }
  }

  /** How the match has been going. These clues are the same for every move, so only the network can use them. */
  addOutcomes(rounds: readonly Round[], clues: Clues): void {
    for (let ago = 1; ago <= SHOWN; ago++) {
      const outcome = rounds.at(-ago)?.outcome;
      clues.pushLevel(1.5 * (outcome ?? 0));
      clues.pushLevel(outcome === undefined ? 0 : outcome === 0 ? 1.5 : -0.75);
    }
    for (const { outcome, ties } of this.#averages) {
      clues.pushLevel(3 * outcome);
      clues.pushLevel(4 * ties - 1);
    }
    const early = Math.exp(-(rounds.at(-1)?.number ?? 0) / EARLY_ROUNDS);
    clues.pushLevel(2 * early);
  }
}
