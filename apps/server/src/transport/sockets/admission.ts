import { refuse, type Refusal } from '@throwdown/protocol';
import type { Socket } from 'socket.io';
import type { Limits } from '../../limits.ts';

/** The connection beneath Socket.IO's sockets. It can carry one for each namespace. */
type Transport = Socket['conn'];

export const HANDSHAKE_TWICE = refuse('invalid', 'A connection can make one handshake at a time.');

/** Holds each address to its limits on connections and handshakes, whatever the namespace. */
export class Admission {
  readonly #limits: Limits;
  readonly #addresses = new WeakMap<Transport, string>();
  /** How many connections each address has open. */
  readonly #open = new Map<string, number>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts a new connection until it closes. */
  track(transport: Transport): void {
    const address = this.#limits.addressOf(transport.request);
    this.#addresses.set(transport, address);
    const open = this.#count(address, 1);
    transport.on('close', () => this.#count(address, -1));
    // At twice the limit, close at once: a flood would not wait for a refusal.
    if (this.#limits.allow('connections', open / 2) !== null) setImmediate(() => transport.close(true));
  }

  addressOf(transport: Transport): string {
    return this.#addresses.get(transport) ?? 'unknown';
  }

  async checkHandshake(address: string): Promise<Refusal | null> {
    return (
      this.#limits.allow('connections', this.#open.get(address) ?? 0) ??
      (await this.#limits.spend('request', address))
    );
  }

  #count(address: string, change: number): number {
    const count = (this.#open.get(address) ?? 0) + change;
    if (count > 0) this.#open.set(address, count);
    else this.#open.delete(address);
    return count;
  }
}
