import { callOffSecondsOf, claimSecondsOf } from '@throwdown/protocol';
import { withSeat, type Move, type Pair } from '@throwdown/rules';
import type { Outage, Time } from '../../clock.ts';
import type { Step } from '../../engine/kind.ts';
import { endOfSharedWait, endOfWait } from '../../engine/time.ts';
import type { Room } from './room.ts';
import { finishRound } from './step.ts';

/** When the clock runs out, if it is running. */
export function clockDeadline(room: Room, outages: readonly Outage[]): number | null {
  return deadlineAfter(room.settings.moveSeconds, room, outages);
}

/** From when the player who has locked may claim the match, if one is waiting and the room allows it. */
export function claimDeadline(room: Room, outages: readonly Outage[]): number | null {
  return deadlineAfter(claimSecondsOf(room.settings), room, outages);
}

/** From when the player who has locked may call the match off, if one is waiting in a friendly room. */
export function callOffDeadline(room: Room, outages: readonly Outage[]): number | null {
  return deadlineAfter(callOffSecondsOf(room.settings), room, outages);
}

/** Finishes the open round without the moves that are missing. */
export function runOutClock(room: Room, { now }: Time): Step<Room> {
  const lock = room.phase.kind === 'playing' ? room.phase.lock : null;
  const moves: Pair<Move | null> = [null, null];
  return finishRound(room, lock ? withSeat(moves, lock.seat, lock.move) : moves, null, now);
}

function deadlineAfter(seconds: number | null, room: Room, outages: readonly Outage[]): number | null {
  const start = startOfWait(room);
  if (seconds === null || start === null) return null;
  return (room.bout ? endOfSharedWait : endOfWait)(start, seconds * 1000, outages);
}

/** In a bout, a round's wait starts when it opens. Elsewhere it starts at the first lock, once both players have come. */
function startOfWait({ phase, bout }: Room): number | null {
  if (phase.kind !== 'playing' || phase.awaited) return null;
  if (bout) return phase.since ?? null;
  return phase.lock && Math.max(phase.lock.at, phase.since ?? 0);
}
