// Making rooms and looking them up, which somebody who only follows a room does not need.
import type { Answer, NewRoom, View } from '@throwdown/protocol';
import { request } from './http.ts';
import type { RoomAddress } from './link.ts';

/** Makes a room, with the holder of `key` in seat 0. */
export function createRoom(server: string, room: NewRoom): Promise<Answer<{ id: string }>> {
  return request(server, '/api/rooms', ({ id }: { id: string }) => ({ id }), room);
}

export function fetchView({ server, room }: RoomAddress): Promise<Answer<{ view: View }>> {
  return request(server, `/api/rooms/${encodeURIComponent(room)}`, (view: View) => ({ view }));
}

/**
 * The listed matches that are being played now. `features` names what the caller can read beyond the built-in rules,
 * and `attended` leaves out the matches that both players have left.
 */
export function fetchLive(
  server: string,
  { features = [], attended = false }: { features?: readonly string[]; attended?: boolean } = {},
): Promise<Answer<{ rooms: View[] }>> {
  const query = [features.length > 0 && `features=${features.join()}`, attended && 'attended'].filter(
    Boolean,
  );
  const path = query.length > 0 ? `/api/live?${query.join('&')}` : '/api/live';
  return request(server, path, ({ rooms }: { rooms: View[] }) => ({ rooms }));
}
