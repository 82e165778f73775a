import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { ServerEvents } from '@throwdown/protocol';
import { Server, type DefaultEventsMap, type Socket } from 'socket.io';
import type { Origins } from '../http/origins.ts';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import type { Cluster } from '../store/store.ts';
import type { Headcount } from './presence.ts';
import { batchWrites } from './wire.ts';

/** Who is at the other end of a connection to a room. */
interface Follower {
  room: string;
  keyHash: string | null;
}

interface BetweenServers {
  headcount: (headcount: Headcount) => void;
  missed: (room: string) => void;
  'roll-call': () => void;
}

export type Io = Server<DefaultEventsMap, ServerEvents, BetweenServers, Follower>;
export type RoomSocket = Socket<DefaultEventsMap, ServerEvents, BetweenServers, Follower>;

export function createIo(http: HttpServer, cluster: Cluster | null, origins: Origins): Io {
  const io: Io = new Server(http, {
    ...(cluster && { adapter: cluster.adapter }),
    serveClient: false,
    // A network that dies without a word is noticed within the sum of these.
    pingInterval: 4000,
    pingTimeout: 5000,
    connectTimeout: 10_000,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    cors: { origin: origins.others },
    // CORS does not cover WebSockets.
    allowRequest: (request: IncomingMessage, done) =>
      done('This origin may not connect.', origins.allows(request)),
  });
  io.engine.on('connection', batchWrites);
  return io;
}
