import type { GameClock } from '../clock.ts';
import type { Change, Game } from '../store/games.ts';
import type { Step } from './kind.ts';

export const DAY_MS = 86_400_000;

/** How long a game is kept after its last change. */
export interface Retention {
  keepDays: number;
  /** If nothing was ever played in it. */
  keepUnplayedDays: number;
}

export function noChange<G extends Game>(game: G): Change<G> {
  return { game, from: game.version, entries: [] };
}

export function addStep<G extends Game>(
  change: Change<G>,
  { game, entries }: Step<G>,
  clock: GameClock,
  keepDays: number,
): Change<G> {
  // A time of day that is wrongly in the past must not make the game expire when it is put right.
  const now = Math.max(clock.timeOfDay(), game.changedAt);
  const expiresAt = Math.max(now, clock.believedDate) + Math.ceil(keepDays * DAY_MS);
  return {
    // Not a spread: V8 gives each spread of a spread a new shape, which slows down everything that reads a game.
    game: Object.assign({}, game, { version: game.version + 1, changedAt: now, expiresAt }),
    from: change.from,
    entries: entries ? [...change.entries, ...entries] : change.entries,
  };
}
