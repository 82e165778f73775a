import { refuse, type Refusal } from '@throwdown/protocol';
import type { ExtendedError, Socket } from 'socket.io';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import type { Io } from './io.ts';

type Connection = Socket['conn'];

const GREETING_TWICE = refuse('invalid', 'A connection can make one handshake at a time.');

/** What every namespace's handshake has in common: the limit on connections, and the form of a refusal. */
export class Door {
  readonly #limits: Limits;
  readonly #metrics: Metrics;
  readonly #addresses = new WeakMap<Connection, string>();

  /** How many connections each address has open. */
  readonly #open = new Map<string, number>();

  constructor(io: Io, limits: Limits, metrics: Metrics) {
    this.#limits = limits;
    this.#metrics = metrics;
    io.engine.on('connection', (connection: Connection) => {
      const address = limits.addressOf(connection.request);
      this.#addresses.set(connection, address);
      this.#count(address, 1);
      connection.on('close', () => this.#count(address, -1));
      // Past the limit a handshake gets a refusal. Far past it, the connections are not waiting for one.
      if (limits.allow('connections', (this.#open.get(address) ?? 0) / 2) !== null)
        setImmediate(() => connection.close(true));
    });
  }

  addressOf({ conn }: Pick<Socket, 'conn'>): string {
    return this.#addresses.get(conn) ?? 'unknown';
  }

  /** Middleware that lets a socket in if `check` has no refusal for it. */
  guard<S extends Pick<Socket, 'conn'>>(
    check: (socket: S) => Promise<Refusal | null>,
  ): (socket: S, next: (error?: ExtendedError) => void) => void {
    // Socket.IO would make a socket of each handshake that a connection sends before the first is let in.
    const pending = new WeakSet<Connection>();
    const decide = async (socket: S): Promise<Refusal | null> => {
      const address = this.addressOf(socket);
      pending.add(socket.conn);
      const refusal =
        this.#limits.allow('connections', this.#open.get(address) ?? 0) ??
        (await this.#limits.spend('request', address)) ??
        (await check(socket));
      pending.delete(socket.conn);
      return refusal;
    };
    const admit = async (socket: S): Promise<ExtendedError | undefined> => {
      const refusal = pending.has(socket.conn) ? GREETING_TWICE : await decide(socket);
      if (refusal === null) return undefined;
      this.#metrics.refusals.inc({ code: refusal.code });
      return Object.assign(new Error(refusal.message), { data: refusal });
    };
    return (socket, next) => void admit(socket).then(next);
  }

  #count(address: string, change: number): void {
    const count = (this.#open.get(address) ?? 0) + change;
    if (count > 0) this.#open.set(address, count);
    else this.#open.delete(address);
  }
}
