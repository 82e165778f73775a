import type { Answer, Command, Reaction, Refusal } from '@throwdown/protocol';
import { parseCommand, parseHandshake } from '@throwdown/protocol/parse';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import type { RoomCommand } from '../room/decide.ts';
import { seatOf, type Room } from '../room/room.ts';
import type { FindRoom } from '../rooms/find.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashKey } from '../secrets.ts';
import type { Heartbeat } from '../uptime/heartbeat.ts';
import type { Channels } from './channels.ts';
import type { Door } from './door.ts';
import type { Io, RoomSocket } from './io.ts';
import { PresenceBoard } from './presence.ts';

const OK: Answer = { ok: true };

interface Parts {
  io: Io;
  door: Door;
  channels: Channels;
  rooms: Rooms;
  findRoom: FindRoom;
  heartbeat: Heartbeat;
  limits: Limits;
  metrics: Metrics;
  /** Whether other servers may serve the same rooms. */
  shared: boolean;
}

/** Connects sockets to rooms. It parses and delegates, and decides nothing about the game. */
export function serveRooms({
  io,
  door,
  channels,
  rooms,
  findRoom,
  heartbeat,
  limits,
  metrics,
  shared,
}: Parts): void {
  const presence = new PresenceBoard(io, rooms, channels, shared ? heartbeat.server : null);
  /** The room as each handshake found it, until its socket is greeted. */
  const greetings = new WeakMap<RoomSocket, Room>();

  io.use(door.guard(admit));
  io.on('connection', (socket) => void welcome(socket));
  heartbeat.on('availability', (available) => io.local.emit('service', { available }));
  heartbeat.on('disruption', () => presence.followed.forEach((id) => void catchUp(id)));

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
    return seatOf(room, keyHash) === null ? limits.allow('spectators', channels.count(room)[2] + 1) : null;
  }

  async function welcome(socket: RoomSocket): Promise<void> {
    const room = greetings.get(socket);
    if (room === undefined) return;
    greetings.delete(socket);
    const { id, version } = room;
    socket.onAny(receive.bind(socket));
    socket.on('disconnect', leave);
    channels.join(socket);
    channels.greet(socket, room);
    if (!heartbeat.available) socket.emit('service', { available: false });
    presence.update(id);
    if (!shared) return;
    // Another server may have broadcast a change between the handshake's read and the joining of the channel.
    const found = await rooms.read(id);
    if (found.ok && found.room.version > version) channels.greet(socket, found.room);
  }

  function leave(this: RoomSocket): void {
    presence.update(this.data.room);
    rooms.release(this.data.room);
  }

  async function catchUp(id: string): Promise<void> {
    presence.recount(id);
    const found = await rooms.read(id);
    if (found.ok) channels.retell(found.room);
  }

  function receive(this: RoomSocket, kind: unknown, ...rest: unknown[]): void {
    const last = rest.at(-1);
    const reply = (answer: Answer): void => {
      if (!answer.ok) metrics.refusals.inc({ code: answer.code });
      if (typeof last === 'function') (last as (answer: Answer) => void)(answer.ok ? OK : answer);
    };
    void limits.spend('command', this.id).then((refusal) => {
      const parsed = refusal ?? parseCommand(kind, rest[0]);
      if (parsed.ok) perform(this, parsed.value, reply);
      else reply(parsed);
    });
  }

  function perform(socket: RoomSocket, command: Command, reply: (answer: Answer) => void): void {
    const { room: id, keyHash } = socket.data;
    const request = (command: RoomCommand, answer = reply): void =>
      rooms.request(id, { keyHash, command, answer });
    switch (command.kind) {
      case 'react':
        void react(socket, command.reaction).then(reply);
        return;
      case 'propose':
        void findRoom(command.room, door.addressOf(socket)).then((next) =>
          next.ok ? request({ ...command, room: next.room.id, settings: next.room.settings }) : reply(next),
        );
        return;
      case 'sit':
        request(command, (answer) => {
          reply(answer);
          if (answer.ok) presence.update(id);
        });
        return;
      default:
        request(command);
    }
  }

  async function react(socket: RoomSocket, reaction: Reaction): Promise<Answer> {
    const { room: id, keyHash } = socket.data;
    const found = (await limits.spend('reaction', socket.id)) ?? (await rooms.read(id));
    if (!found.ok) return found;
    const seat = seatOf(found.room, keyHash);
    const refusal = seat === null ? await limits.spend('crowdReaction', id) : null;
    if (refusal === null) channels.react(id, { seat, reaction });
    return refusal ?? OK;
  }
}
