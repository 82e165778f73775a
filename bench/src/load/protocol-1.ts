import { randomUUID } from 'node:crypto';
import type { Presence, Refusal, View, You } from '@throwdown/protocol';
import { Refused, type Line, type Listener, type Opponent, type Room } from '../contender.ts';
import { openSocketIo } from './socket-io.ts';
import { post } from './http.ts';

type Event = ['you', You] | ['view', View] | ['presence', Presence];

/** Opens a room on Throwdown or on the floor. */
export async function openRoom(url: string, opponent: Opponent): Promise<Room> {
  const keys = [randomUUID(), randomUUID()] as const;
  const asked = { name: 'Ada', key: keys[0], format: { kind: 'open' }, opponent };
  const made = await post<{ id: string } | Refusal>(`${url}/api/rooms`, asked);
  if (!('id' in made)) throw new Refused(made.message);
  return {
    id: made.id,
    enter: (url, seat, listener) =>
      Promise.resolve(follow(url, made.id, seat === null ? undefined : keys[seat], listener)),
  };
}

function follow(url: string, room: string, key: string | undefined, listener: Listener): Line {
  let placed = key === undefined;
  const { command, bytes, close } = openSocketIo<Event>(url, listener, {
    auth: { protocol: 1, room, key },
    onEvent([name, told]) {
      switch (name) {
        case 'you':
          placed ||= told.seat !== null;
          if (!placed) command('sit', { name: 'Bo' });
          return;
        case 'view': {
          const { phase, last } = told;
          return listener.hear({
            admitted: placed,
            locked: phase.kind === 'playing' && phase.locked[0],
            last,
          });
        }
        case 'presence':
          return listener.hear({ spectators: told.spectators });
      }
    },
  });
  return { move: (round, move) => command('move', { match: 1, round, move }), bytes, close };
}
