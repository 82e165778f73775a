import { secondsLeft, type RoomState } from '@throwdown/client';
import { otherSeat, roundsPlayed } from '@throwdown/rules';

/** What a seated player can do next. */
export type Turn =
  | 'await-guest'
  | 'move'
  | 'await-move'
  | 'may-claim'
  /** A reveal, or the last rounds of a finished match, are on their way. */
  | 'await-update'
  | 'offer-rematch'
  | 'await-rematch'
  | 'gone';

export function turnOf(state: RoomState, now = performance.now()): Turn {
  const { view, seat } = state;
  if (view === null || seat === null || isClosed(state)) return 'gone';
  const { phase } = view;
  switch (phase.kind) {
    case 'waiting':
      return 'await-guest';
    case 'playing':
      if (state.canMove) return 'move';
      if (phase.locked[otherSeat(seat)] || !phase.locked[seat]) return 'await-update';
      return phase.claimInMs !== null && secondsLeft(phase.claimInMs, state, now) === 0
        ? 'may-claim'
        : 'await-move';
    case 'over':
      if (!hasEnded(state)) return 'await-update';
      if (view.bout) return 'gone';
      return phase.rematch[seat] ? 'await-rematch' : 'offer-rematch';
  }
}

/** Whether nothing more can happen: the room was closed, or the connection has ended for good. */
export function isClosed({ connection, view }: RoomState): boolean {
  const cancelled = view?.phase.kind === 'over' && view.phase.why === 'cancelled';
  return cancelled || connection === 'refused' || connection === 'closed';
}

/** Whether the match is over and all its rounds are known. */
export function hasEnded({ view, rounds }: RoomState): boolean {
  return view?.phase.kind === 'over' && rounds.length >= roundsPlayed(view);
}
