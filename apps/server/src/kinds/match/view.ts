import type { Phase, Player, View, You } from '@throwdown/protocol';
import { SEATS, type Seat } from '@throwdown/rules';
import type { Views } from '../../engine/kind.ts';
import type { Time } from '../../engine/time.ts';
import { claimDeadline, clockDeadline } from './deadline.ts';
import { openRound, seatOf, type Room, type Occupant } from './room.ts';

export const ROOM_VIEWS: Views<Room> = {
  event: 'view',
  publicView: viewOf,
  privateView: youOf,
  keysToTell,
  isPlayer: (room, keyHash) => seatOf(room, keyHash) !== null,
};

/** What everybody is told. */
export function viewOf(room: Room, time: Time): View {
  const view: View = {
    id: room.id,
    version: room.version,
    settings: room.settings,
    players: playersOf(room),
    match: room.match,
    score: room.tally.score,
    ties: room.tally.ties,
    last: room.last,
    phase: phaseOf(room, time),
  };
  if (room.phase.kind === 'over' && room.phase.proposal !== null) view.proposal = room.phase.proposal;
  return view;
}

/** What only the holder of a key is told. */
function youOf(room: Room, keyHash: string | null): You {
  const seat = seatOf(room, keyHash);
  const lock = room.phase.kind === 'playing' ? room.phase.lock : null;
  return {
    seat,
    locked: lock?.seat === seat ? { match: room.match, round: openRound(room), move: lock.move } : null,
  };
}

/** A seat is told when it is taken and when it has locked. That its lock is over, it can see from the view. */
function keysToTell(before: Room, after: Room): string[] {
  return SEATS.flatMap((seat) => {
    const keyHash = after.seats[seat]?.keyHash;
    if (!keyHash) return [];
    const isSameRound = before.match === after.match && before.played === after.played;
    const isNewLock = lockedSeat(after) === seat && !(isSameRound && lockedSeat(before) === seat);
    return isNewLock || before.seats[seat] === null ? [keyHash] : [];
  });
}

function lockedSeat({ phase }: Room): Seat | undefined {
  return phase.kind === 'playing' ? phase.lock?.seat : undefined;
}

export function playersOf({ seats: [host, guest] }: Room): View['players'] {
  return [playerOf(host), guest && playerOf(guest)];
}

function playerOf({ name, keyHash }: Occupant): Player {
  return { name, bot: keyHash === null };
}

function phaseOf(room: Room, { now, outages }: Time): Phase {
  const { phase } = room;
  const until = (deadline: number | null): number | null =>
    deadline === null ? null : Math.max(0, deadline - now);
  switch (phase.kind) {
    case 'waiting':
      return { kind: 'waiting' };
    case 'playing':
      return {
        kind: 'playing',
        round: openRound(room),
        locked: [phase.lock?.seat === 0, phase.lock?.seat === 1 || phase.seal !== null],
        msLeft: until(clockDeadline(room, outages)),
        claimInMs: until(claimDeadline(room, outages)),
        commitment: phase.seal?.commitment ?? null,
      };
    case 'over':
      return { kind: 'over', winner: phase.winner, why: phase.why, rematch: phase.rematch };
  }
}
