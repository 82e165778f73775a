import { ANONYMOUS, claimSecondsOf, refuse, type Command } from '@throwdown/protocol';
import { moveName, ruleSetOf } from '@throwdown/rules';
import type { Time } from '../../clock.ts';
import { deleting, UNCHANGED } from '../../engine/kind.ts';
import { admitStrangers, propose, rematch, withdraw } from './after-match.ts';
import { callOff, claim, forfeit, quit } from './endings.ts';
import { arrive, lockMove, rename, sit } from './play.ts';
import { hasBot, seatOf, type Room, type Strangers } from './room.ts';
import type { RoomDecision } from './step.ts';

/** A command that can change a room. */
export type RoomCommand =
  | Exclude<Command, { kind: 'react' | 'propose' | 'sit' }>
  | { kind: 'sit'; name: string; browserHash?: string; isFlagged?: boolean }
  /** A proposal comes with the room that it names, or null if there is no such room. */
  | { kind: 'propose'; match: number; next: Room | null; isPrivate?: boolean }
  /** From the server, before it proposes this room in one that has strangers. */
  | { kind: 'admit-strangers'; strangers: Strangers }
  /** From the server, for a bout whose party is gone. */
  | { kind: 'discard' }
  /** These two come from the server, in a seat's name. */
  | { kind: 'forfeit' }
  | { kind: 'rename'; name: string };

const SHARED_ROOM = refuse(
  'invalid',
  'Only a game against a bot can be deleted. You can take your name off this one.',
  'not-yours-alone',
);

export function decide(room: Room, keyHash: string | null, command: RoomCommand, time: Time): RoomDecision {
  const problem = whyImpossible(room, command);
  if (problem !== null) return refuse('invalid', problem);
  if (command.kind === 'sit') return sit(room, keyHash, command, time.now);
  if (command.kind === 'admit-strangers') return admitStrangers(room, command.strangers);
  if (command.kind === 'discard') return deleting(room);

  const seat = seatOf(room, keyHash);
  if (seat === null) return refuse('not-seated', 'Only the players can do that, and you are watching.');
  if ('match' in command && command.match !== room.match) {
    const hasBeenGranted =
      command.kind === 'rematch' && command.want !== false && command.match === room.match - 1;
    return hasBeenGranted
      ? UNCHANGED
      : refuse('stale', `That was meant for match ${command.match}, and this is match ${room.match}.`);
  }
  switch (command.kind) {
    case 'arrive':
      return arrive(room, seat, time.now);
    case 'move':
      return lockMove(room, seat, command, time.now);
    case 'rename':
      return rename(room, seat, command.name);
    case 'anonymise':
      return rename(room, seat, ANONYMOUS);
    case 'delete':
      return hasBot(room) ? deleting(room) : SHARED_ROOM;
    case 'quit':
      return quit(room, seat, command.ifWaiting ?? false);
    case 'forfeit':
      return forfeit(room, seat);
    case 'claim':
      return claim(room, seat, time);
    case 'call-off':
      return callOff(room, seat, time);
    case 'rematch':
      return rematch(room, seat, command.want ?? true);
    case 'propose':
      return propose(room, seat, command.next, command.isPrivate ?? false);
    case 'withdraw':
      return withdraw(room, seat);
  }
}

/** Why a well-formed command can never apply to this room, or null. */
function whyImpossible({ id, settings, bout }: Room, command: RoomCommand): string | null {
  switch (command.kind) {
    case 'move': {
      const { moves } = ruleSetOf(settings);
      return moves.includes(command.move)
        ? null
        : `These rules have no ${moveName(command.move)}. Play one of ${moves.join(', ')}.`;
    }
    case 'claim':
      if (settings.claimSeconds === null) return 'A match in this room cannot be claimed.';
      return claimSecondsOf(settings) === null
        ? 'Only a match between two people without a clock can be claimed.'
        : null;
    case 'call-off':
      return settings.friendly ? null : 'Only a match in a friendly room can be called off.';
    case 'rematch':
      return bout ? 'A bout has no rematch.' : null;
    case 'propose':
      return command.next?.id === id ? 'Propose another room, or ask for a rematch in this one.' : null;
    default:
      return null;
  }
}
