import {
  DEFAULT_SETTINGS,
  QUICK_MATCH_MOVE_SECONDS,
  QUICK_MATCH_NAMESPACE,
  type QuickMatchEvents,
  type Refusal,
} from '@throwdown/protocol';
import { parseSeek } from '@throwdown/protocol/parse';
import type { DefaultEventsMap, Namespace, Socket } from 'socket.io';
import { repeat, systemClock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { NO_LOBBY } from '../refusals.ts';
import { newRoom, type Room } from '../room/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashKey, newRoomId } from '../secrets.ts';
import type { Door } from '../sockets/door.ts';
import type { Io } from '../sockets/io.ts';
import { updateNote } from '../store/note.ts';
import type { Store } from '../store/store.ts';
import { pairUp, QUEUE, type Pairing, type Seeker } from './queue.ts';

const TICK_MS = 250;

type SeekerSocket = Socket<DefaultEventsMap, QuickMatchEvents, DefaultEventsMap, Seeker>;

interface Parts {
  io: Io;
  door: Door;
  rooms: Rooms;
  store: Store;
  limits: Limits;
  /** This server's name. */
  server: string;
  lobby: boolean;
}

/** Pairs strangers through a queue that all servers share, until the returned function is called. */
export function serveQuickMatch({ io, door, rooms, store, limits, server, lobby }: Parts): () => void {
  const namespace = io.of(QUICK_MATCH_NAMESPACE) as unknown as Namespace<
    DefaultEventsMap,
    QuickMatchEvents,
    DefaultEventsMap,
    Seeker
  >;
  namespace.use(door.guard(admit));
  namespace.on('connection', (socket) => {
    // At once, or another server could pair somebody who has just cancelled.
    socket.on('disconnect', () => void matchUp());
  });

  async function admit(socket: SeekerSocket): Promise<Refusal | null> {
    if (!lobby) return NO_LOBBY;
    const seek = parseSeek(socket.handshake.auth);
    if (!seek.ok) return seek;
    const { key, name, rules, browser } = seek.value;
    const now = Date.now();
    socket.data = {
      keyHash: hashKey(key),
      name,
      rules,
      browser: hashKey(browser),
      server,
      since: now,
      seenAt: now,
    };
    return limits.spend('newRoom', door.addressOf(socket));
  }

  async function tick(): Promise<void> {
    if (namespace.sockets.size === 0) return;
    const askedAt = Date.now();
    for (const socket of namespace.sockets.values()) {
      socket.timeout(2000).emit('check', (silence: Error | null) => {
        if (silence === null) socket.data.seenAt = askedAt;
      });
    }
    await matchUp();
  }

  /** The run that is under way, and the one that waits for it. However many ask, that one run serves them all. */
  let running: Promise<void> = Promise.resolve();
  let next: Promise<void> | null = null;

  function matchUp(): Promise<void> {
    return (next ??= running =
      running.then(() => {
        next = null;
        // While the store is away, the seekers just go on waiting.
        return pairAndTell().catch(() => undefined);
      }));
  }

  async function pairAndTell(): Promise<void> {
    let made = new Set<string>();
    const { pairings } = await updateNote(store, QUEUE, (queue) => {
      made = new Set();
      const own = [...namespace.sockets.values()].map(({ data }) => data);
      return pairUp(queue, server, own, Date.now(), () => {
        const id = newRoomId();
        made.add(id);
        return id;
      });
    });
    await Promise.all(
      pairings.filter(({ room }) => made.has(room)).map((pairing) => rooms.create(roomFor(pairing))),
    );

    const roomOf = new Map(
      pairings.flatMap(({ room, seekers }) => seekers.map(({ keyHash }) => [keyHash, room] as const)),
    );
    await Promise.all(
      [...namespace.sockets.values()].map(async (socket) => {
        const id = roomOf.get(socket.data.keyHash);
        if (id === undefined || !(await rooms.read(id)).ok) return;
        socket.emit('matched', { id });
        socket.disconnect();
      }),
    );
  }

  // Who is still there is a matter of real time, whatever clock the games are played by.
  return repeat(systemClock, TICK_MS, tick);
}

function roomFor({ room, seekers: [host, guest] }: Pairing): Room {
  const settings = { ...DEFAULT_SETTINGS, rules: host.rules, moveSeconds: QUICK_MATCH_MOVE_SECONDS };
  return newRoom(
    room,
    settings,
    [
      { name: host.name, keyHash: host.keyHash },
      { name: guest.name, keyHash: guest.keyHash },
    ],
    true,
  );
}
