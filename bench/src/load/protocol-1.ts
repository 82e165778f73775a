import { randomUUID } from 'node:crypto';
import {
  applyPatch,
  type Patch,
  type Presence,
  type Refusal,
  type View,
  type You,
} from '@throwdown/protocol';
import { Refused, type Connection, type Listener, type Opponent, type Room } from '../contender.ts';
import { openSocketIo } from './socket-io.ts';
import { post } from './http.ts';

type Event = ['you', You] | ['view', View] | ['patch', Patch] | ['presence', Presence];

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

function follow(url: string, room: string, key: string | undefined, listener: Listener): Connection {
  let view: View | null = null;
  let placed = key === undefined;
  const { command, bytes, close } = openSocketIo<Event>(url, listener, {
    auth: { protocol: 1, room, key, features: ['patches'] },
    onEvent([name, told]) {
      switch (name) {
        case 'you':
          placed ||= told.seat !== null;
          if (!placed) command('sit', { name: 'Bo' });
          return;
        case 'view':
        case 'patch': {
          view = name === 'view' ? told : view && applyPatch(view, told);
          if (view === null) return listener.fail(new Error('A patch did not fit its view.'));
          const { phase, last } = view;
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
