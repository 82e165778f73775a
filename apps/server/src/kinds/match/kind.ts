import type { Engine } from '../../engine/engine.ts';
import type { Kind } from '../../engine/kind.ts';
import type { Random } from '../../random.ts';
import { NO_SUCH_ROOM } from '../../refusals.ts';
import type { Store } from '../../store/store.ts';
import { BotSeat } from './bot-seat.ts';
import { runOutClock } from './deadline.ts';
import { decide, type RoomCommand } from './decide.ts';
import type { Room } from './room.ts';
import { STORED_ROOM } from './stored.ts';

export interface RoomRequest {
  /** Null for a connection without a key. */
  keyHash: string | null;
  command: RoomCommand;
}

export type Rooms = Engine<Room, RoomRequest>;

/** Matches between two seats, one after another in a room. */
export function matchKind(store: Store, random: Random): Kind<Room, RoomRequest> {
  return {
    ...STORED_ROOM,
    notFound: NO_SUCH_ROOM,
    decide: (room, { keyHash, command }, time) => decide(room, keyHash, command, time),
    whenDue: runOutClock,
    // A bout is kept for as long as its party, which links to it.
    isPlayed: (room) => room.played > 0 || room.bout !== undefined,
    createFinisher: ({ settings: { opponent } }) =>
      opponent === 'human' ? null : new BotSeat(opponent, store, random),
  };
}
