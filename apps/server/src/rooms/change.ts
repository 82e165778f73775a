import type { Room } from '../game/room.ts';
import type { Step } from '../game/step.ts';
import type { Change } from '../store/store.ts';

const DAY_MS = 86_400_000;

/** How long a room is kept after its last change. */
export interface Retention {
  keepDays: number;
  /** If no round was ever played in it. */
  keepUnplayedDays: number;
}

export function noChange(room: Room): Change {
  return { room, from: room.version, rounds: [], matches: [] };
}

export function addStep(
  change: Change,
  { room, round, match }: Step,
  now: number,
  retention: Retention,
): Change {
  const days = room.played > 0 ? retention.keepDays : retention.keepUnplayedDays;
  return {
    room: { ...room, version: room.version + 1, changedAt: now, expiresAt: now + Math.ceil(days * DAY_MS) },
    from: change.from,
    rounds: round ? [...change.rounds, round] : change.rounds,
    matches: match ? [...change.matches, match] : change.matches,
  };
}
