import type { Lock, Presence, Refusal, Round, View } from '@throwdown/protocol';
import type { Move, Seat } from '@throwdown/rules';

export type Connection =
  | 'connecting'
  | 'online'
  /** The server cannot be reached. The client keeps trying. */
  | 'offline'
  /** The server answers, but cannot serve the room for now. The client keeps trying. */
  | 'unavailable'
  /** The client has stopped trying, and `refusal` says why. */
  | 'refused'
  | 'closed';

export interface RoomState<M extends Move = Move> {
  connection: Connection;
  /** Why the connection is `refused` or `unavailable`, if the server said. */
  refusal: Refusal | null;
  view: View<M> | null;
  /** Null for a spectator. */
  seat: Seat | null;
  /** This seat's move in the open round, once the server has stored it. */
  locked: M | null;
  /** This seat's move in the open round, while it is on its way. */
  sending: M | null;
  /** Whether the open round still waits for this seat to pick, and the client can still send a move. */
  canMove: boolean;
  /** This match's finished rounds, from the first and without gaps. It trails `view.last` while a gap is fetched. */
  rounds: readonly Round<M>[];
  presence: Presence | null;
  /**
   * When `view` arrived, by `performance.now()`. Count its `msLeft` and `claimInMs` from here, and a device
   * whose clock is wrong still counts down right.
   */
  viewAt: number;
}

/** What the client has been told or has done. The rest of the state follows from it. */
export interface Facts extends Omit<RoomState, 'locked' | 'sending' | 'canMove'> {
  stored: Lock | null;
  sent: Lock | null;
}

export const NO_FACTS: Facts = {
  connection: 'connecting',
  refusal: null,
  view: null,
  seat: null,
  rounds: [],
  presence: null,
  viewAt: 0,
  stored: null,
  sent: null,
};

export function stateOf({ stored, sent, ...facts }: Facts): RoomState {
  const { view, seat, connection } = facts;
  if (view?.phase.kind !== 'playing' || seat === null)
    return { ...facts, locked: null, sending: null, canMove: false };
  const { round } = view.phase;
  const moveIn = (lock: Lock | null): Move | null =>
    lock?.match === view.match && lock.round === round ? lock.move : null;
  const locked = moveIn(stored);
  const sending = locked === null ? moveIn(sent) : null;
  const hasEnded = connection === 'refused' || connection === 'closed';
  return {
    ...facts,
    locked,
    sending,
    canMove: !hasEnded && locked === null && sending === null && !view.phase.locked[seat],
  };
}

/** Of two locks, the one for the later round: messages from different servers can overtake each other. */
export function laterLock(a: Lock | null, b: Lock | null): Lock | null {
  if (a === null || b === null) return a ?? b;
  return (a.match - b.match || a.round - b.round) > 0 ? a : b;
}

/** Whole seconds left of a view's `msLeft` or `claimInMs`, counted from when the view arrived. */
export function secondsLeft(
  ms: number,
  { viewAt }: Pick<RoomState, 'viewAt'>,
  now: number = performance.now(),
): number {
  return Math.max(0, Math.ceil((ms - (now - viewAt)) / 1000));
}
