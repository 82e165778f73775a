import {
  isRetryable,
  type Answer,
  type Handshake,
  type PartyHandshake,
  type Refusal,
  type Seek,
} from '@throwdown/protocol';
import { io, type Socket } from 'socket.io-client';
import { isRefusal } from './http.ts';
import { notAServer, readServer } from './link.ts';

const TIMEOUT_MS = 5000;

export type Auth = Handshake | PartyHandshake | Seek;

/** A socket that reconnects until it is closed, or the server refuses it for a reason that a retry cannot cure. */
export class ReconnectingSocket {
  readonly socket: Socket;
  #closed = false;
  readonly #pauses = new Set<() => void>();

  /** `onDown` is called after each disconnection and each failed attempt, with the server's refusal if there was one. */
  constructor(server: string, namespace: string, auth: Auth, onDown: (refusal: Refusal | null) => void) {
    const address = readServer(server);
    if (address === null) throw new TypeError(notAServer(server));
    const { origin, pathname } = new URL(address);
    this.socket = io(origin + namespace, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      // Socket.IO flushes buffered emits before "connect" fires, so the key goes in the handshake.
      auth,
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      timeout: TIMEOUT_MS,
      reconnectionDelay: 250,
      reconnectionDelayMax: 1000,
    });
    this.socket.on('disconnect', () => {
      if (this.#closed) return;
      onDown(null);
      void this.#reconnect();
    });
    this.socket.on('connect_error', (error: Error & { data?: unknown }) => {
      // A proxy that swallows WebSockets without an error never lets `tryAllTransports` move on.
      if (error.message === 'timeout') this.socket.io.opts.transports?.reverse();
      const refusal = isRefusal(error.data) ? error.data : null;
      if (refusal !== null && !isRetryable(refusal)) this.close();
      onDown(refusal);
      void this.#reconnect();
    });
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** Sends a command once. Null if no answer came, in which case the server may or may not have it. */
  async ask(kind: string, command: object): Promise<Answer | null> {
    if (!this.socket.connected) return null;
    return this.socket
      .timeout(TIMEOUT_MS)
      .emitWithAck(kind, command)
      .catch(() => null) as Promise<Answer | null>;
  }

  /** Waits before another try, for a time that varies so that a crowd does not come back all at once. */
  pause(): Promise<void> {
    if (this.#closed) return Promise.resolve();
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.#pauses.delete(end);
        resolve();
      };
      const timer = setTimeout(end, 400 + Math.random() * 800);
      this.#pauses.add(end);
    });
  }

  close(): void {
    this.#closed = true;
    this.socket.disconnect();
    for (const end of this.#pauses) end();
  }

  /** Socket.IO does not reconnect after a refusal or after the server disconnects it, even if the cause is temporary. */
  async #reconnect(): Promise<void> {
    if (this.socket.active) return;
    await this.pause();
    if (!this.#closed) this.socket.connect();
  }
}
