import type { Phase, Player, View, You } from '@throwdown/protocol';
import { claimDeadline, clockDeadline, type Time } from './deadline.ts';
import { openRound, seatOf, type Room, type Sitter } from './room.ts';

/** What everybody is told. It is built from named fields, so a new secret in a room is safe by default. */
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
export function youOf(room: Room, keyHash: string | null): You {
  const seat = seatOf(room, keyHash);
  const lock = room.phase.kind === 'playing' ? room.phase.lock : null;
  return {
    seat,
    locked: lock?.seat === seat ? { match: room.match, round: openRound(room), move: lock.move } : null,
  };
}

export function playersOf({ seats: [host, guest] }: Room): View['players'] {
  return [playerOf(host), guest && playerOf(guest)];
}

function playerOf({ name, keyHash }: Sitter): Player {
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
