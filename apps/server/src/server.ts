import { createServer } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PROTOCOL } from '@throwdown/protocol';
import { repeat } from './clock.ts';
import { isFromThisMachine, isSelfAddressed, localUrl, networkUrl } from './http/addresses.ts';
import { createApp } from './http/app.ts';
import { acceptPrefix, listen } from './http/listen.ts';
import { allowedOrigins } from './http/origins.ts';
import { Limits } from './limits.ts';
import { serveQuickMatch } from './lobby/quick-match.ts';
import { createLog } from './log.ts';
import { Metrics } from './metrics.ts';
import { DEFAULT_OPTIONS, type Options } from './options.ts';
import { roomFinder } from './rooms/find.ts';
import { Rooms } from './rooms/rooms.ts';
import { Channels } from './sockets/channels.ts';
import { Door } from './sockets/door.ts';
import { serveRooms } from './sockets/gateway.ts';
import { createIo } from './sockets/io.ts';
import { openStore } from './store/open.ts';
import { Heartbeat } from './uptime/heartbeat.ts';

const FIRST_SWEEP_MS = 60_000;
const SWEEP_MS = 3_600_000;

export interface RunningServer {
  url: string;
  /** Null if no other device can reach the server. */
  networkUrl: string | null;
  metricsUrl: string | null;
  /** Finishes the writes that are under way, then closes everything. Clients reconnect elsewhere. */
  close(): Promise<void>;
}

type Undo = () => void | Promise<void>;

/** Rejects with one line that names the cause and the cure, and with nothing left open. */
export async function startServer(options: Partial<Options>): Promise<RunningServer> {
  const undo: Undo[] = [];
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closing ??= undo.reduceRight<Promise<void>>((done, step) => done.finally(step), Promise.resolve()));
  try {
    return { ...(await assemble({ ...DEFAULT_OPTIONS, ...options }, undo)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Puts the parts together. What it adds to `undo` takes them apart, last first. */
async function assemble(options: Options, undo: Undo[]): Promise<Omit<RunningServer, 'close'>> {
  const { clock, lobby, publicUrl, trustProxy, pageFolder } = options;
  const log = createLog(options.logLevel, options.logTo);
  const metrics = new Metrics();
  const limits = new Limits(options.rateLimits, trustProxy);
  const origins = allowedOrigins(options.allowOrigins, publicUrl, trustProxy);

  const store =
    typeof options.store === 'string' ? await openStore(options.store, 'write', log) : options.store;
  undo.push(() => store.close());
  const heartbeat = new Heartbeat(store, clock, log);
  undo.push(() => heartbeat.stop());

  const http = createServer((request, response) => void app(request, response));
  const io = createIo(http, store.cluster, origins);
  if (publicUrl !== null) acceptPrefix(http, new URL(publicUrl).pathname);
  const door = new Door(io, limits, metrics);
  const channels = new Channels(io, heartbeat);
  const rooms = new Rooms({ store, heartbeat, clock, retention: options, metrics, log }, channels);
  const findRoom = roomFinder(rooms, limits);
  const parts = { io, door, channels, rooms, findRoom, store, heartbeat, limits, metrics, log, lobby };

  const stopRooms = serveRooms({ ...parts, shared: store.cluster !== null });
  undo.push(serveQuickMatch(parts));
  const app = createApp({
    ...parts,
    origins,
    trustProxy,
    pageFolder,
    infoFor: (request) => ({
      protocol: PROTOCOL,
      lobby,
      publicUrl,
      networkUrl: isFromThisMachine(request) ? onNetwork() : null,
    }),
    localUrlFor(request) {
      const [asked, local] = [`http://${request.host}`, localUrl(address)];
      return isSelfAddressed(request) && asked === onNetwork() && asked !== local ? local : null;
    },
  });

  // The ping waits for this server's own subscriptions, so that it is among those counted.
  await store.ping();
  await heartbeat.start({ alone: (await io.sockets.adapter.serverCount()) <= 1 });
  const sweep = (): Promise<void> =>
    store
      .sweep(clock.now())
      .catch((err: unknown) => log.error({ err }, 'Expired rooms could not be removed.'));
  undo.push(repeat(clock, SWEEP_MS, sweep, FIRST_SWEEP_MS));

  metrics.gauge('rooms', 'Rooms in memory.', () => rooms.size);
  metrics.gauge('connections', 'Open connections.', () => io.engine.clientsCount);
  metrics.gauge('store_up', '1 while the store takes writes.', () => Number(heartbeat.available));
  const scraped =
    options.metricsPort === null
      ? null
      : await listen(metrics.createServer(), options.metricsPort, options.metricsHost, [
          '--metrics-port',
          '--metrics-host',
        ]);
  undo.push(() => scraped?.close());

  const listening = await listen(http, options.port, options.host, ['--port', '--host']);
  const { address } = listening;
  // Looked up each time, because a laptop moves between networks.
  const onNetwork = (): string | null =>
    networkUrl({ ...address, address: options.networkAddress ?? address.address });
  undo.push(async () => {
    await stopRooms();
    // The last acknowledgements leave before the connections close.
    await nextTurn();
    io.engine.close();
    listening.close();
    log.info('Stopped.');
  });
  log.info({ port: address.port, server: heartbeat.server }, 'Listening.');
  return {
    url: localUrl(address),
    networkUrl: onNetwork(),
    metricsUrl: scraped && `${localUrl(scraped.address)}/metrics`,
  };
}
