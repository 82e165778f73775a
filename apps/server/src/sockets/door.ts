import type { Refusal } from '@throwdown/protocol';
import type { ExtendedError, Socket } from 'socket.io';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import type { Io } from './io.ts';

type Connection = Socket['conn'];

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
    });
  }

  addressOf({ conn }: Pick<Socket, 'conn'>): string {
    return this.#addresses.get(conn) ?? 'unknown';
  }

  /** Middleware that lets a socket in if `check` has no refusal for it. */
  guard<S extends Pick<Socket, 'conn'>>(
    check: (socket: S) => Promise<Refusal | null>,
  ): (socket: S, next: (error?: ExtendedError) => void) => void {
    const admit = async (socket: S): Promise<ExtendedError | undefined> => {
      const address = this.addressOf(socket);
      const refusal =
        this.#limits.allow('connections', this.#open.get(address) ?? 0) ??
        (await this.#limits.spend('request', address)) ??
        (await check(socket));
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
