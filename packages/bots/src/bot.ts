import type { Move } from '@throwdown/rules';
import type { Forecast } from './forecast.ts';

/** A source of numbers from 0 up to, but not including, 1. */
export type Chance = () => number;

/**
 * A computer player facing one opponent. It is told of finished rounds and nothing else, so it has no way
 * to see the move that it is playing against.
 */
export interface Bot {
  /** The next round is the first of a rematch against the same opponent. */
  rematch(): void;
  /** Picks a move for the next round. It may be skipped or repeated: only `observe` advances the game. */
  choose(): Move;
  /** What it expects the opponent to play in the next round, or null if it makes no guess. Asking changes nothing. */
  forecast(): Forecast | null;
  /** Reports a finished round. `own` may differ from what the bot chose. */
  observe(own: Move, theirs: Move): void;
}
