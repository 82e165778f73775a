import { withSeat, type Move } from '@throwdown/rules';
import type { Room } from './room.ts';
import { finishRound, type Step } from './step.ts';

const CLAIM_AFTER_MS = 120_000;

/** A time during which nobody could move. */
export interface Outage {
  from: number;
  to: number;
}

/** Time as a decision sees it. */
export interface Time {
  now: number;
  /** In the order in which they ended. */
  outages: readonly Outage[];
}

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

/** Gives the open round to the seat that locked, if the clock has run out. */
export function settleClock(room: Room, { now, outages }: Time): Step | null {
  const deadline = clockDeadline(room, outages);
  if (deadline === null || now < deadline || room.phase.kind !== 'playing' || room.phase.lock === null)
    return null;
  const { seat, move } = room.phase.lock;
  return finishRound(room, withSeat<Move | null>([null, null], seat, move), null);
}

/** An outage costs nobody: a wait that it cut into starts again in full when it ends. */
function endOfWait(since: number, length: number, outages: readonly Outage[]): number {
  let start = since;
  for (const { from, to } of outages) {
    if (start < to && start + length > from) start = to;
  }
  return start + length;
}
