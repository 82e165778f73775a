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
import { coalesce } from '../coalesce.ts';
import type { Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import { NO_LOBBY } from '../refusals.ts';
import { newRoom, type Room } from '../game/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashKey, newRoomId } from '../secrets.ts';
import type { Door } from '../sockets/door.ts';
import type { Io } from '../sockets/io.ts';
import { updateNote } from '../store/note.ts';
import type { Store } from '../store/store.ts';
import type { Heartbeat } from '../uptime/heartbeat.ts';
import { pairUp, QUEUE, type Pairing, type Seeker } from './queue.ts';

const TICK_MS = 250;

type SeekerSocket = Socket<DefaultEventsMap, QuickMatchEvents, DefaultEventsMap, Seeker>;

interface Parts {
  io: Io;
  door: Door;
  rooms: Rooms;
  store: Store;
  limits: Limits;
  heartbeat: Heartbeat;
  log: Log;
  lobby: boolean;
}

/** Pairs strangers through a queue that all servers share, until the returned function is called. */
export function serveQuickMatch({
  io,
  door,
  rooms,
  store,
  limits,
  heartbeat,
  log,
  lobby,
}: Parts): () => void {
  const { server } = heartbeat;
  const namespace = io.of(QUICK_MATCH_NAMESPACE) as unknown as Namespace<
    DefaultEventsMap,
    QuickMatchEvents,
    DefaultEventsMap,
    Seeker
  >;
  const matchUp = coalesce(() =>
    pairAndTell().catch((err: unknown) => {
      // While the store is away, the seekers just go on waiting.
      if (heartbeat.available) log.error({ err }, 'Quick match could not pair.');
    }),
  );
  namespace.use(door.guard(admit));
  namespace.on('connection', (socket) => {
    // At once, or another server could pair somebody who has just cancelled.
    socket.on('disconnect', () => void matchUp());
  });

  async function admit(socket: SeekerSocket): Promise<Refusal | null> {
    if (!lobby) return NO_LOBBY;
    const seek = parseSeek(socket.handshake.auth);
    if (!seek.ok) return seek;
    const { key, name, rules, browser = key } = seek.value;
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

  async function pairAndTell(): Promise<void> {
    const { pairings } = await updateNote(store, QUEUE, (queue) => {
      const own = [...namespace.sockets.values()].map(({ data }) => data);
      return pairUp(queue, server, own, Date.now(), newRoomId);
    });
    await Promise.all(pairings.map(tell));
  }

  /** Either seeker's server makes the room, whichever comes to it first. */
  async function tell(pairing: Pairing): Promise<void> {
    const sockets = [...namespace.sockets.values()].filter(({ data }) =>
      pairing.seekers.some(({ keyHash }) => keyHash === data.keyHash),
    );
    if (sockets.length === 0) return;
    if (!(await rooms.read(pairing.room)).ok && !(await rooms.create(roomFor(pairing))).ok) return;
    for (const socket of sockets) {
      socket.emit('matched', { id: pairing.room });
      socket.disconnect();
    }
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
