import { readRoomId, type Answer } from '@throwdown/protocol';
import type { Limits } from '../limits.ts';
import { NO_SUCH_ROOM } from '../refusals.ts';
import { seatOf, type Room } from '../game/room.ts';
import type { Rooms } from './rooms.ts';

/** Looks a room up by a code that came from outside, in whatever spelling. */
export type FindRoom = (
  code: string,
  address: string,
  keyHash?: string | null,
) => Promise<Answer<{ room: Room }>>;

/**
 * An address that has tried too many wrong codes gets the same refusal for right ones, or it could go on
 * guessing. Players who hold a seat still get in.
 */
export function roomFinder(rooms: Rooms, limits: Limits): FindRoom {
  return async (code, address, keyHash = null) => {
    const id = readRoomId(code);
    const found = id === null ? NO_SUCH_ROOM : await rooms.read(id);
    if (!found.ok) return (found === NO_SUCH_ROOM ? await limits.spend('wrongCode', address) : null) ?? found;
    return (seatOf(found.room, keyHash) === null ? await limits.check('wrongCode', address) : null) ?? found;
  };
}
