import { refuse, resultOfQuit, type Command, type Commands, type Refusal } from '@throwdown/protocol';
import { moveName, otherSeat, ruleSetOf, withSeat, type Seat } from '@throwdown/rules';
import { UNCHANGED, type Decision as GameDecision, type Step } from '../../engine/kind.ts';
import type { Time } from '../../engine/time.ts';
import { NO_SUCH_ROOM } from '../../refusals.ts';
import { claimDeadline } from './deadline.ts';
import { hasBot, OPEN_ROUND, openRound, seatOf, type Room } from './room.ts';
import { finishRound, over, startRematch } from './step.ts';

interface Propose {
  kind: 'propose';
  match: number;
  /** Null if there is no such room. */
  next: Room | null;
}

/** A command that can change a room. A proposal comes with the room that it names. */
export type RoomCommand = Exclude<Command, { kind: 'react' | 'propose' }> | Propose;

type Decision = GameDecision<Room>;

export function decide(room: Room, keyHash: string | null, command: RoomCommand, time: Time): Decision {
  const problem = whyImpossible(room, command);
  if (problem !== null) return refuse('invalid', problem);
  if (command.kind === 'sit') return sit(room, keyHash, command.name);

  const seat = seatOf(room, keyHash);
  if (seat === null) return refuse('not-seated', 'Only the players can do that, and you are watching.');
  if (command.match !== room.match) {
    const hasBeenGranted =
      command.kind === 'rematch' && command.want !== false && command.match === room.match - 1;
    return hasBeenGranted
      ? UNCHANGED
      : refuse('stale', `That was meant for match ${command.match}, and this is match ${room.match}.`);
  }
  switch (command.kind) {
    case 'move':
      return lockMove(room, seat, command, time.now);
    case 'quit':
      return quit(room, seat);
    case 'claim':
      return claim(room, seat, time);
    case 'rematch':
      return rematch(room, seat, command.want ?? true);
    case 'propose':
      return propose(room, seat, command);
  }
}

/** Why a well-formed command can never apply to this room, or null. */
function whyImpossible(room: Room, command: RoomCommand): string | null {
  const { moves } = ruleSetOf(room.settings);
  if (command.kind === 'move' && !moves.includes(command.move)) {
    return `These rules have no ${moveName(command.move)}. Play one of ${moves.join(', ')}.`;
  }
  if (command.kind === 'claim' && (hasBot(room) || room.settings.moveSeconds !== null)) {
    return 'Only a match between two people without a clock can be claimed.';
  }
  if (command.kind === 'propose' && command.next?.id === room.id)
    return 'Propose another room, or ask for a rematch in this one.';
  return null;
}

function sit(room: Room, keyHash: string | null, name: string): Decision {
  if (keyHash === null) return refuse('invalid', 'To take a seat, connect with a key.');
  if (seatOf(room, keyHash) !== null) return UNCHANGED;
  if (room.seats[1] !== null) return refuse('room-full', 'Somebody else has taken the seat. You can watch.');
  if (room.phase.kind !== 'waiting')
    return refuse('stale', 'The host has closed this room. Start a new game.');
  return take({ game: { ...room, seats: [room.seats[0], { name, keyHash }], phase: OPEN_ROUND } });
}

function lockMove(room: Room, seat: Seat, { round, move }: Commands['move'], now: number): Decision {
  const { phase, last } = room;
  if (last?.round === round && last.moves[seat] === move) return UNCHANGED;
  if (phase.kind !== 'playing') return notPlaying(room);
  if (round !== openRound(room))
    return refuse('stale', `That move was for round ${round}, and this is round ${openRound(room)}.`);
  if (phase.lock?.seat === seat) {
    return phase.lock.move === move
      ? UNCHANGED
      : refuse('already-moved', 'You have already locked another move in this round.');
  }
  const theirs = (phase.seal ?? phase.lock)?.move;
  if (theirs === undefined) return enter(room, { ...phase, lock: { seat, move, at: now } });
  return take(finishRound(room, withSeat([theirs, theirs], seat, move), phase.seal));
}

function quit(room: Room, seat: Seat): Decision {
  const { phase } = room;
  if (room.seats[1] === null)
    return phase.kind === 'over' ? UNCHANGED : enter(room, over({ winner: null, why: 'cancelled' }));
  const end = over(resultOfQuit(room.settings.format, room.tally, seat));
  if (phase.kind !== 'over') return enter(room, end);
  return phase.why === end.why && phase.winner === end.winner ? UNCHANGED : notPlaying(room);
}

function claim(room: Room, seat: Seat, { now, outages }: Time): Decision {
  const { phase } = room;
  if (phase.kind === 'over' && phase.why === 'abandoned' && phase.winner === seat) return UNCHANGED;
  if (phase.kind !== 'playing') return notPlaying(room);
  const deadline = phase.lock?.seat === seat ? claimDeadline(room, outages) : null;
  if (deadline === null)
    return refuse('too-early', 'Lock your move first. You can claim the match 2 minutes later.');
  if (now < deadline)
    return refuse('too-early', `You can claim the match in ${Math.ceil((deadline - now) / 1000)} s.`);
  return { ok: true, step: { game: { ...room, phase: over({ winner: seat, why: 'abandoned' }) } }, deadline };
}

function rematch(room: Room, seat: Seat, want: boolean): Decision {
  const { phase } = room;
  if (phase.kind !== 'over' || phase.why === 'cancelled') return notFinished();
  if (phase.rematch[seat] === want) return UNCHANGED;
  if (want && (hasBot(room) || phase.rematch[otherSeat(seat)])) return take(startRematch(room));
  return enter(room, { ...phase, rematch: withSeat(phase.rematch, seat, want) });
}

function propose(room: Room, seat: Seat, { next }: Propose): Decision {
  if (next === null) return NO_SUCH_ROOM;
  const { phase } = room;
  if (phase.kind !== 'over' || phase.why === 'cancelled') return notFinished();
  return phase.proposal?.room === next.id
    ? UNCHANGED
    : enter(room, { ...phase, proposal: { room: next.id, seat, settings: next.settings } });
}

function take(step: Step<Room>): Decision {
  return { ok: true, step };
}

function enter(room: Room, phase: Room['phase']): Decision {
  return take({ game: { ...room, phase } });
}

function notPlaying({ phase }: Room): Refusal {
  return refuse(
    'stale',
    phase.kind === 'waiting' ? 'The match starts when somebody joins.' : 'The match is over.',
  );
}

function notFinished(): Refusal {
  return refuse('stale', 'That is for after a match has been played.');
}
