import type { Refusal } from '@throwdown/protocol';
import { parseHandshake } from '@throwdown/protocol/parse';
import { seatOf, type Room } from '../game/room.ts';
import { hashKey } from '../secrets.ts';
import type { Heartbeat } from '../uptime/heartbeat.ts';
import { receive, type CommandParts } from './commands.ts';
import type { Io, RoomSocket } from './io.ts';
import { PresenceBoard } from './presence.ts';

interface Parts extends CommandParts {
  io: Io;
  heartbeat: Heartbeat;
  /** Whether other servers may serve the same rooms. */
  shared: boolean;
}

/**
 * Lets connections into rooms, and keeps them up to date whatever happens to the other servers.
 * @returns a function that stops taking commands, and resolves once those already taken are answered
 */
export function serveRooms(parts: Parts): () => Promise<void> {
  const { io, door, channels, rooms, findRoom, heartbeat, limits, shared } = parts;
  const presence = new PresenceBoard(io, rooms, channels, shared ? heartbeat.server : null);
  /** The room as each handshake found it, until its socket is greeted. */
  const greetings = new WeakMap<RoomSocket, Room>();

  io.use(door.guard(admit));
  io.on('connection', (socket) => void welcome(socket));
  channels.on('seated', (id) => presence.update(id));
  heartbeat.on('availability', (available) => io.local.emit('service', { available }));
  heartbeat.on('disruption', () => {
    for (const id of channels.followed()) {
      presence.recount(id);
      void catchUp(id);
    }
  });
  io.on('missed', (id) => void (channels.follows(id) && catchUp(id)));
  heartbeat.on('roll-call', () => io.serverSideEmit('roll-call'));
  io.on('roll-call', () => void heartbeat.beat());
  // The other server may have started the room's clock and then lost its last follower. A read sets the alarm here.
  io.on('headcount', ({ room }) => void (channels.follows(room) && rooms.read(room)));

  return () => {
    // Players cannot move until they have reached another server, whose clocks would run on meanwhile.
    if (shared && channels.followed().size > 0) heartbeat.interrupt();
    return rooms.close();
  };

  async function admit(socket: RoomSocket): Promise<Refusal | null> {
    const handshake = parseHandshake(socket.handshake.auth);
    if (!handshake.ok) return handshake;
    const { room: code, key } = handshake.value;
    const keyHash = key === undefined ? null : hashKey(key);
    const found = await findRoom(code, door.addressOf(socket), keyHash);
    if (!found.ok) return found;
    const { room } = found;
    socket.data = { room: room.id, keyHash };
    greetings.set(socket, room);
    return seatOf(room, keyHash) === null
      ? limits.allow('spectators', channels.count(room).spectators + 1)
      : null;
  }

  async function welcome(socket: RoomSocket): Promise<void> {
    const room = greetings.get(socket);
    if (room === undefined) return;
    greetings.delete(socket);
    const { id, version } = room;
    socket.onAny((...message: unknown[]) => receive(parts, socket, message));
    socket.on('disconnect', () => {
      presence.update(id);
      rooms.release(id);
    });
    channels.join(socket);
    channels.greet(socket, room);
    if (!heartbeat.available) socket.emit('service', { available: false });
    presence.update(id);
    if (!shared) return;
    // Another server may have broadcast a change between the handshake's read and the joining of the channel.
    const found = await rooms.read(id);
    if (found.ok && found.room.version > version) channels.greet(socket, found.room);
  }

  async function catchUp(id: string): Promise<void> {
    const found = await rooms.read(id);
    if (found.ok) channels.retell(found.room);
  }
}
