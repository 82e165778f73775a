// The only file that reaches past Engine.IO's public interface. tests/server/wire.test.ts fails if an upgrade moves what it needs.
import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';
import { MAX_BACKLOG } from '../limits.ts';

interface Wire {
  writeBuffer: unknown[];
  transport: { writable: boolean; socket?: { _socket?: TcpSocket } };
  flush: (this: Wire) => void;
  close(discard: boolean): void;
}

let pending = new Set<Wire>();

/**
 * Makes a connection send what it is told in one go, with one system call instead of one for each message,
 * and drops it if it stops reading while messages pile up.
 */
export function batchWrites(connection: Socket['conn']): void {
  (connection as unknown as Wire).flush = flushSoon;
}

function flushSoon(this: Wire): void {
  if (this.writeBuffer.length === 0) return;
  if (pending.size === 0) process.nextTick(flushAll);
  pending.add(this);
}

function flushAll(): void {
  const wires = pending;
  pending = new Set();
  for (const wire of wires) {
    const tcp = wire.transport.socket?._socket;
    if (wire.transport.writable) {
      tcp?.cork();
      (Object.getPrototypeOf(wire) as Wire).flush.call(wire);
      tcp?.uncork();
    } else if (wire.writeBuffer.length > MAX_BACKLOG) {
      wire.close(true);
      tcp?.destroy();
    }
  }
}
