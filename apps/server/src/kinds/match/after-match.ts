// The commands by which two players agree on what to play next.
import { refuse } from '@throwdown/protocol';
import { otherSeat, withSeat, type Seat } from '@throwdown/rules';
import { UNCHANGED } from '../../engine/kind.ts';
import { NO_SUCH_ROOM } from '../../refusals.ts';
import { hasBot, type Over, type Room, type Strangers } from './room.ts';
import { toPhase, startRematch, take, type RoomDecision } from './step.ts';

const NOT_FINISHED = refuse('stale', 'That is for after a match has been played.');

/** In a friendly room the first proposal binds both, so that the two always end up in one room. */
const PROPOSAL_STANDS = refuse(
  'stale',
  'Another game has been proposed. Follow to its room.',
  'proposal-stands',
);

export function rematch(room: Room, seat: Seat, want: boolean): RoomDecision {
  const phase = afterMatch(room);
  if (phase === null) return NOT_FINISHED;
  if (phase.rematch[seat] === want) return UNCHANGED;
  if (room.settings.friendly && phase.proposal !== null) return PROPOSAL_STANDS;
  if (want && (hasBot(room) || phase.rematch[otherSeat(seat)])) return take(startRematch(room, seat));
  return toPhase(room, { ...phase, rematch: withSeat(phase.rematch, seat, want) });
}

/** @param isPrivate whether the next room has text that the strangers in this one must not be led to */
export function propose(room: Room, seat: Seat, next: Room | null, isPrivate: boolean): RoomDecision {
  if (next === null) return NO_SUCH_ROOM;
  const phase = afterMatch(room);
  if (phase === null) return NOT_FINISHED;
  if (phase.proposal?.room === next.id) return UNCHANGED;
  if (isPrivate && room.strangers === 'play') return UNCHANGED;
  const proposal = { room: next.id, seat, settings: next.settings };
  const proposed = { ...phase, proposal, isPrivate: isPrivate || undefined };
  if (!room.settings.friendly) return toPhase(room, proposed);
  if (phase.proposal?.seat === otherSeat(seat)) return PROPOSAL_STANDS;
  return toPhase(room, { ...proposed, rematch: [false, false] });
}

export function withdraw(room: Room, seat: Seat): RoomDecision {
  const phase = afterMatch(room);
  return phase?.proposal?.seat === seat ? toPhase(room, { ...phase, proposal: null }) : UNCHANGED;
}

export function admitStrangers(room: Room, strangers: Strangers): RoomDecision {
  return room.strangers === strangers || room.strangers === 'play'
    ? UNCHANGED
    : take({ game: { ...room, strangers } });
}

function afterMatch({ phase, seats }: Room): Over | null {
  return phase.kind === 'over' && seats[1] !== null ? phase : null;
}
