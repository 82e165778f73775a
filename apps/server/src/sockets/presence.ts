import { isDeepStrictEqual } from 'node:util';
import { hasBot } from '../game/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Channels, Count } from './channels.ts';
import type { Io } from './io.ts';

const NOBODY: Count = { host: 0, guest: 0, spectators: 0 };

/** What one server tells the others of its connections to a room. */
export interface Headcount {
  server: string;
  room: string;
  count: Count;
  /** Whether the sender needs the others' counts in return. */
  asks: boolean;
}

interface Attendance {
  own: Count;
  others: Map<string, Count> | null;
  timer: NodeJS.Timeout | null;
}

/** Tells each room who is there. It is never stored: servers tell each other, and ask again after a disruption. */
export class PresenceBoard {
  readonly #io: Io;
  readonly #rooms: Rooms;
  readonly #channels: Channels;
  /** This server's name, or null if there can be no others. */
  readonly #server: string | null;
  readonly #attendance = new Map<string, Attendance>();

  constructor(io: Io, rooms: Rooms, channels: Channels, server: string | null) {
    this.#io = io;
    this.#rooms = rooms;
    this.#channels = channels;
    this.#server = server;
    io.on('headcount', (headcount) => this.#hear(headcount));
  }

  /** Somebody has come, gone or sat down. The room is told shortly, once for all that happens meanwhile. */
  update(id: string): void {
    const attendance = this.#attendance.get(id) ?? this.#open(id);
    // A crowd is told less often, or the cost of its arrival would grow with the square of its size.
    const delay = Math.max(200, attendance.own.spectators / 2);
    attendance.timer ??= setTimeout(() => void this.#publish(id, attendance), delay).unref();
  }

  /** Forgets the other servers' counts, since some of them may have died, and asks those that live. */
  recount(id: string): void {
    const attendance = this.#attendance.get(id);
    if (attendance === undefined) return;
    attendance.others = null;
    this.#say(id, attendance.own, true);
    this.update(id);
  }

  #open(id: string): Attendance {
    const attendance = { own: NOBODY, others: null, timer: null };
    this.#attendance.set(id, attendance);
    if (this.#server !== null) this.#channels.keepLocal(id);
    this.#say(id, NOBODY, true);
    return attendance;
  }

  #hear({ server, room, count, asks }: Headcount): void {
    const attendance = this.#attendance.get(room);
    if (attendance === undefined) return;
    this.#channels.share(room);
    (attendance.others ??= new Map()).set(server, count);
    if (asks) this.#say(room, attendance.own, false);
    this.update(room);
  }

  async #publish(id: string, attendance: Attendance): Promise<void> {
    attendance.timer = null;
    if (!this.#channels.follows(id)) {
      this.#attendance.delete(id);
      // Another server's first headcount may be on its way.
      this.#channels.share(id);
      this.#say(id, NOBODY, false);
      return;
    }
    const found = await this.#rooms.read(id);
    if (!found.ok) return;
    const own = this.#channels.count(found.room);
    if (!isDeepStrictEqual(own, attendance.own)) this.#say(id, own, false);
    attendance.own = own;
    const total = (who: keyof Count): number =>
      [...(attendance.others?.values() ?? [])].reduce((sum, count) => sum + count[who], own[who]);
    this.#io.local.to(id).emit('presence', {
      online: [total('host') > 0, total('guest') > 0 || hasBot(found.room)],
      spectators: total('spectators'),
    });
  }

  #say(room: string, count: Count, asks: boolean): void {
    if (this.#server !== null)
      this.#io.serverSideEmit('headcount', { server: this.#server, room, count, asks });
  }
}
