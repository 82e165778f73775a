import { withSeat, type Move, type Pair } from '@throwdown/rules';
import type { Step } from '../../engine/kind.ts';
import { endOfWait, type Outage } from '../../engine/time.ts';
import type { Room } from './room.ts';
import { finishRound } from './step.ts';

const CLAIM_AFTER_MS = 120_000;

/** When the clock runs out, if it is running. */
export function clockDeadline({ phase, settings }: Room, outages: readonly Outage[]): number | null {
  if (phase.kind !== 'playing' || phase.lock === null || settings.moveSeconds === null) return null;
  return endOfWait(phase.lock.at, settings.moveSeconds * 1000, outages);
}

/** From when the player who has locked may claim the match, if one is waiting without a clock. */
export function claimDeadline({ phase, settings }: Room, outages: readonly Outage[]): number | null {
  if (phase.kind !== 'playing' || phase.lock === null || settings.moveSeconds !== null) return null;
  return endOfWait(phase.lock.at, CLAIM_AFTER_MS, outages);
}

/** Gives the open round to the seat that has locked. */
export function runOutClock(room: Room): Step<Room> {
  const lock = room.phase.kind === 'playing' ? room.phase.lock : null;
  const moves: Pair<Move | null> = [null, null];
  return finishRound(room, lock ? withSeat(moves, lock.seat, lock.move) : moves, null);
}
