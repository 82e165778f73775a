import { setImmediate as nextTurn } from 'node:timers/promises';
import { Limits } from '../../apps/server/src/limits.ts';
import { createLog } from '../../apps/server/src/log.ts';
import { Metrics } from '../../apps/server/src/metrics.ts';
import { DEFAULTS } from '../../apps/server/src/defaults.ts';
import { roomFinder } from '../../apps/server/src/rooms/find.ts';
import { Rooms } from '../../apps/server/src/rooms/rooms.ts';
import { Channels } from '../../apps/server/src/sockets/channels.ts';
import { Door } from '../../apps/server/src/sockets/door.ts';
import { serveRooms } from '../../apps/server/src/sockets/gateway.ts';
import { Heartbeat } from '../../apps/server/src/uptime/heartbeat.ts';
import { Switchboard } from './switchboard.ts';

export const WRITE_FAULTS = ['fail', 'write, then fail', 'die', 'write, then die'];

const log = createLog('silent', process.stderr);

/** One life of a server: the real gateway, rooms and heartbeat, on a line to the store that can fail. */
export class Machine {
  alive = true;
  /** One of WRITE_FAULTS, for its next change to a room. */
  fault = null;
  io;
  rooms;
  #world;
  #heartbeat;
  #stopRooms;
  #onDrop = () => undefined;

  constructor(world) {
    this.#world = world;
    const { shared } = world;
    const clock = { now: world.clock.now, after: (ms, task) => world.after(ms, () => this.alive && task()) };
    const store = world.plant(this.#lineToStore());
    const [limits, metrics] = [new Limits(false, 0), new Metrics()];
    const heartbeat = (this.#heartbeat = new Heartbeat(store, clock, log));
    const io = (this.io = new Switchboard((deliver) => world.broadcast(this, deliver)));
    const channels = new Channels(io, heartbeat);
    const rooms = new Rooms({ store, heartbeat, clock, retention: DEFAULTS, metrics, log }, channels);
    const [door, findRoom] = [new Door(io, limits, metrics), roomFinder(rooms, limits)];
    this.#stopRooms = serveRooms({ io, door, channels, rooms, findRoom, heartbeat, limits, metrics, shared });
    this.rooms = rooms;
  }

  start(alone) {
    return this.#heartbeat.start({ alone });
  }

  /** As SIGTERM does. */
  async stop() {
    await this.#stopRooms();
    this.io.hangUp();
    await this.#heartbeat.stop();
    this.alive = false;
  }

  /** As kill -9 does. */
  kill() {
    this.alive = false;
    this.io.hangUp();
    this.#world.loseBroadcasts(this);
  }

  drop() {
    this.#onDrop();
  }

  #lineToStore() {
    const { store, dice, shared } = this.#world;
    const lag = async () => {
      for (let turns = shared ? dice.below(3) : 0; turns > 0; turns--) await nextTurn();
      // A dead server's work never goes on.
      if (!this.alive) await new Promise(() => undefined);
    };
    const call = async (method, ...args) => {
      await lag();
      const fault = method === 'save' ? this.fault : null;
      if (fault !== null) this.fault = null;
      if (this.#world.storeAway) {
        if (method === 'save' || method === 'ping') this.#world.suffer();
        throw new Error('The store is away.');
      }
      const result = fault === 'fail' || fault === 'die' ? null : await store[method](...args);
      if (method === 'save') this.#world.noteWrite(args[0].room, result);
      if (fault !== null) this.#world.suffer(fault);
      if (fault?.endsWith('fail')) throw new Error('The write failed.');
      if (fault?.endsWith('die')) this.kill();
      await lag();
      return result;
    };
    const methods = ['load', 'save', 'rounds', 'match', 'note', 'swapNote', 'ping'];
    return {
      ...Object.fromEntries(methods.map((method) => [method, (...args) => call(method, ...args)])),
      cluster: shared ? { onDrop: (listener) => (this.#onDrop = listener) } : null,
    };
  }
}
