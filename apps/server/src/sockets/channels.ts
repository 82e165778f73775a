import { EventEmitter } from 'node:events';
import type { Reacted } from '@throwdown/protocol';
import { SEATS, type Seat } from '@throwdown/rules';
import type { Room } from '../game/room.ts';
import { viewOf, youOf } from '../game/view.ts';
import type { Audience } from '../rooms/referee.ts';
import type { Heartbeat } from '../uptime/heartbeat.ts';
import type { Io, RoomSocket } from './io.ts';

/** How many connections a room has. */
export interface Count {
  host: number;
  guest: number;
  spectators: number;
}

/**
 * Who hears what. A room's connections share one channel, and those with the same key share another, which is
 * a seat's private line from the moment that the key holds one.
 */
export class Channels extends EventEmitter<{ seated: [room: string] }> implements Audience {
  readonly #io: Io;
  readonly #local: Io['local'];
  readonly #heartbeat: Heartbeat;
  /** The rooms that no other server is known to follow, each with whether it has changed without their being told. */
  readonly #unshared = new Map<string, boolean>();

  constructor(io: Io, heartbeat: Heartbeat) {
    super();
    this.#io = io;
    this.#local = io.local;
    this.#heartbeat = heartbeat;
  }

  join(socket: RoomSocket): void {
    const { room, keyHash } = socket.data;
    void socket.join(keyHash === null ? room : [room, keyChannel(room, keyHash)]);
  }

  follows(id: string): boolean {
    return this.#io.sockets.adapter.rooms.has(id);
  }

  /** The rooms that are followed on this server. */
  followed(): Set<string> {
    return new Set([...this.#io.sockets.sockets.values()].map(({ data }) => data.room));
  }

  /** This server's connections to a room. */
  count(room: Room): Count {
    const size = (channel: string | null): number =>
      channel === null ? 0 : (this.#io.sockets.adapter.rooms.get(channel)?.size ?? 0);
    const [host, guest] = [size(seatChannel(room, 0)), size(seatChannel(room, 1))];
    return { host, guest, spectators: size(room.id) - host - guest };
  }

  greet(socket: RoomSocket, room: Room): void {
    socket.emit('you', youOf(room, socket.data.keyHash));
    socket.emit('view', viewOf(room, this.#heartbeat.time));
  }

  tell(before: Room, after: Room): void {
    const isLocal = this.#unshared.has(after.id);
    if (isLocal) this.#unshared.set(after.id, true);
    const through = isLocal ? this.#local : this.#io;
    for (const seat of SEATS) {
      const hasSat = before.seats[seat] === null;
      const hasLocked =
        after.phase.kind === 'playing' && after.phase !== before.phase && after.phase.lock?.seat === seat;
      if (hasSat || hasLocked) this.#tellSeat(through, after, seat);
    }
    through.to(after.id).emit('view', viewOf(after, this.#heartbeat.time));
    if (before.seats[1] !== after.seats[1]) this.emit('seated', after.id);
  }

  /** Tells this server's connections to a room everything again, since some of it may have been missed. */
  retell(room: Room): void {
    for (const seat of SEATS) this.#tellSeat(this.#local, room, seat);
    this.#local.to(room.id).emit('view', viewOf(room, this.#heartbeat.time));
  }

  /** Spares the other servers a room's broadcasts, until `share`. */
  keepLocal(id: string): void {
    this.#unshared.set(id, false);
  }

  /**
   * Sends the other servers a room's broadcasts from now on. What they were spared they read from the store: this
   * server's copy may be old by now, and an old `you` would tell a seat that it has not locked.
   */
  share(id: string): void {
    if (this.#unshared.get(id)) this.#io.serverSideEmit('missed', id);
    this.#unshared.delete(id);
  }

  react(id: string, reacted: Reacted): void {
    this.#io.to(id).emit('reaction', reacted);
  }

  /** Closing the transport makes any client reconnect, and believe what it is told then. */
  dismiss(id: string): void {
    for (const socket of this.#io.sockets.adapter.rooms.get(id) ?? []) {
      // After this turn, so that a command that found the room gone is still answered.
      setImmediate(() => this.#io.sockets.sockets.get(socket)?.conn.close());
    }
  }

  #tellSeat(through: Io | Io['local'], room: Room, seat: Seat): void {
    const keyHash = room.seats[seat]?.keyHash;
    if (keyHash) through.to(keyChannel(room.id, keyHash)).emit('you', youOf(room, keyHash));
  }
}

function keyChannel(id: string, keyHash: string): string {
  return `${id}/${keyHash}`;
}

function seatChannel(room: Room, seat: Seat): string | null {
  const keyHash = room.seats[seat]?.keyHash;
  return keyHash ? keyChannel(room.id, keyHash) : null;
}
