import { EventEmitter } from 'node:events';

/**
 * As much of a Socket.IO server as the gateway uses, in memory, so that the seed and not the system decides
 * when a message arrives. `toOthers` is given what must be done on each of the other servers.
 */
export class Switchboard extends EventEmitter {
  engine = new EventEmitter();
  sockets = { sockets: new Map(), adapter: { rooms: new Map() } };
  local = {
    emit: (...message) => this.#send(this.sockets.sockets.keys(), message),
    to: (channel) => ({ emit: (...message) => this.#send(this.sockets.adapter.rooms.get(channel), message) }),
  };
  #toOthers;
  #guard;
  #count = 0;

  constructor(toOthers) {
    super();
    this.#toOthers = toOthers;
  }

  use(guard) {
    this.#guard = guard;
  }

  to(channel) {
    return {
      emit: (...message) => {
        this.local.to(channel).emit(...message);
        this.#toOthers((other) => other.local.to(channel).emit(...message));
      },
    };
  }

  serverSideEmit(...message) {
    this.#toOthers((other) => other.emit(...message));
  }

  /** Opens a connection. `hear` gets its messages, between "connect" and "disconnect" if it is let in. */
  dial(auth, hear) {
    const id = `socket-${this.#count++}`;
    const { sockets, adapter } = this.sockets;
    const listeners = {};
    const close = () => {
      if (!sockets.delete(id)) return;
      for (const [channel, members] of adapter.rooms) {
        if (members.delete(id) && members.size === 0) adapter.rooms.delete(channel);
      }
      listeners.disconnect.call(socket);
      hear('disconnect');
    };
    const socket = {
      id,
      handshake: { auth },
      conn: { close },
      emit: (event, value) => hear(event, JSON.parse(JSON.stringify(value))),
      on: (event, listener) => (listeners[event] = listener),
      onAny: (listener) => (listeners.any = listener),
      join(channels) {
        for (const channel of [channels].flat())
          adapter.rooms.set(channel, (adapter.rooms.get(channel) ?? new Set()).add(id));
      },
    };
    this.#guard(socket, (refusal) => {
      if (refusal) return;
      sockets.set(id, socket);
      hear('connect', { send: (...message) => listeners.any(...message), close });
      this.emit('connection', socket);
    });
  }

  hangUp() {
    for (const { conn } of this.sockets.sockets.values()) conn.close();
  }

  #send(ids, message) {
    for (const id of ids ?? []) this.sockets.sockets.get(id).emit(...message);
  }
}
