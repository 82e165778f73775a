// The server's only file that reaches past the public interfaces of Engine.IO and ws. tests/server/wire.test.ts fails
// if an upgrade moves what it needs.
import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';
import * as ws from 'ws';
import { MAX_BACKLOG } from '../../limits.ts';

interface Packet {
  type: string;
  data?: unknown;
  /** A broadcast is framed once for everybody. */
  options: { wsPreEncodedFrame?: Buffer[] };
}

interface Wire {
  readyState: string;
  writeBuffer: Packet[];
  transport: { writable: boolean; socket?: { readyState: number; _socket?: TcpSocket } };
  flush: (this: Wire) => void;
  close(discard: boolean): void;
}

const { Sender } = ws as unknown as { Sender: { frame(text: Buffer, options: object): Buffer[] } };
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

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
    if (wire.transport.writable) {
      if (!writeDirectly(wire)) (Object.getPrototypeOf(wire) as Wire).flush.call(wire);
    } else if (wire.writeBuffer.length > MAX_BACKLOG) {
      const tcp = wire.transport.socket?._socket;
      wire.close(true);
      tcp?.destroy();
    }
  }
}

/** The usual case: text for an open WebSocket that is keeping up. Everything else is left to Engine.IO. */
function writeDirectly(wire: Wire): boolean {
  const { socket } = wire.transport;
  if (
    wire.readyState !== 'open' ||
    socket?.readyState !== ws.WebSocket.OPEN ||
    socket._socket?.writableLength !== 0
  )
    return false;
  const frames: Buffer[] = [];
  for (const { type, data, options } of wire.writeBuffer) {
    if (type !== 'message' || typeof data !== 'string') return false;
    frames.push(...(options.wsPreEncodedFrame ?? Sender.frame(Buffer.from(`4${data}`), TEXT_FRAME)));
  }
  wire.writeBuffer = [];
  socket._socket.write(Buffer.concat(frames));
  return true;
}
