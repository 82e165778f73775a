import { EventEmitter } from 'node:events';
import { nanoid } from 'nanoid';
import { repeat, type Clock } from '../clock.ts';
import { coalesce } from '../coalesce.ts';
import type { Log } from '../log.ts';
import type { Time } from '../game/deadline.ts';
import { updateNote } from '../store/note.ts';
import type { Store } from '../store/store.ts';
import { beat, UPTIME, withoutServers, type Uptime } from './uptime.ts';

const BEAT_MS = 1000;

interface Events {
  /** The store has stopped or started taking writes. */
  availability: [available: boolean];
  /** An outage has ended or a server has gone: deadlines have moved, and broadcasts may have been lost. */
  disruption: [];
  /** The other servers should beat now, because a player's time is being judged. */
  'roll-call': [];
}

/** Writes each second that this server is up, and so learns of outages and of the other servers. */
export class Heartbeat extends EventEmitter<Events> {
  readonly server = nanoid(8);
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #log: Log;
  #uptime = UPTIME.blank;
  #available = true;
  /** The time of the last beat before an interruption that is not recorded yet. */
  #downSince: number | null = null;
  #stop: (() => void) | null = null;

  constructor(store: Store, clock: Clock, log: Log) {
    super();
    this.#store = store;
    this.#clock = clock;
    this.#log = log;
    store.cluster?.onDrop(() => this.interrupt());
  }

  get available(): boolean {
    return this.#available;
  }

  get time(): Time {
    return { now: this.#clock.now(), outages: this.#uptime.outages };
  }

  /** A server that starts `alone` need not wait to learn that those in the record are dead. */
  async start({ alone }: { alone: boolean }): Promise<void> {
    this.#uptime = await updateNote(this.#store, UPTIME, (uptime) =>
      beat(
        withoutServers(uptime, () => alone),
        this.server,
        this.#clock.now(),
        null,
      ),
    );
    this.#stop = repeat(this.#clock, BEAT_MS, () => this.beat());
  }

  /** Notes that a move may just have been turned away. The next beat records it as an outage. */
  interrupt(): void {
    this.#downSince ??= this.#uptime.aliveAt;
  }

  /** Beats now, and resolves with whether that was stored. */
  readonly beat: () => Promise<boolean> = coalesce(() => this.#beatOnce());

  /**
   * The latest time up to which every server is known to have been up, with every outage until then. Time-outs and
   * claims are judged by it, so that nobody loses to an outage that has not been noticed yet.
   */
  async vouch(): Promise<Time> {
    const now = this.#clock.now();
    if (!(await this.beat())) throw new Error('Nobody may lose on time while the store is away.');
    const upAt = Math.min(now, ...Object.values(this.#uptime.servers));
    if (upAt < now && this.#store.cluster !== null) this.emit('roll-call');
    return { now: upAt, outages: this.#uptime.outages };
  }

  /** Says goodbye, so that the other servers do not wait to hear from this one. */
  async stop(): Promise<void> {
    if (this.#stop === null) return;
    this.#stop();
    if (!(await this.beat())) return;
    await updateNote(this.#store, UPTIME, (uptime) =>
      withoutServers(uptime, (server) => server === this.server),
    ).catch((err: unknown) => this.#log.warn({ err }, 'Could not sign off in the store.'));
  }

  async #beatOnce(): Promise<boolean> {
    const before = this.#uptime;
    const downSince = this.#downSince;
    this.#downSince = null;
    try {
      await this.#store.ping();
      this.#uptime = await updateNote(this.#store, UPTIME, (uptime) => {
        if (uptime.aliveAt === null) this.#log.error('The store has lost what it held. Restore a backup.');
        return beat(uptime, this.server, this.#clock.now(), downSince);
      });
    } catch (err) {
      this.#downSince = downSince ?? before.aliveAt;
      if (this.#available)
        this.#log.error({ err }, 'The store is away. Commands are refused until it is back.');
      return this.#setAvailable(false);
    }
    if (!this.#available) this.#log.warn('The store is back.');
    this.#setAvailable(true);
    if (isDisrupted(before, this.#uptime)) this.emit('disruption');
    return true;
  }

  #setAvailable(available: boolean): boolean {
    if (available !== this.#available) {
      this.#available = available;
      this.emit('availability', available);
    }
    return available;
  }
}

function isDisrupted(before: Uptime, after: Uptime): boolean {
  return (
    before.outages.at(-1)?.to !== after.outages.at(-1)?.to ||
    Object.keys(before.servers).some((server) => !(server in after.servers))
  );
}
