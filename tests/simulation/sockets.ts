/** A server's sockets in memory, so that the seed and not the system decides when a message arrives. */
export class MemorySockets {
  #admit = new Map();
  /** Each open connection, with its namespace and channels. */
  #open = new Set();
  #count = 0;

  namespace(name) {
    return {
      accept: (admit) => this.#admit.set(name, admit),
      broadcast: (channel, event, value) => {
        for (const connection of this.#open) {
          if (connection.namespace === name && connection.channels.has(channel))
            connection.send(event, value);
        }
      },
    };
  }

  /** Opens a connection. `hear` gets its messages, between "connect" and "disconnect" if it is let in. */
  async dial(namespace, auth, hear) {
    const admitted = await this.#admit.get(namespace)(auth, 'here');
    if (!admitted.ok) return;
    const close = () => {
      if (!this.#open.delete(connection)) return;
      session.onClose();
      hear('disconnect');
    };
    const connection = {
      id: `connection-${this.#count++}`,
      address: 'here',
      namespace,
      channels: new Set(),
      send: (event, value) => hear(event, JSON.parse(JSON.stringify(value))),
      join: (channel) => connection.channels.add(channel),
      end: close,
      drop: close,
    };
    const send = (name, argument, reply) =>
      session.onCommand(name, argument, (answer) => reply(answer.ok ? { ok: true } : answer));
    this.#open.add(connection);
    hear('connect', { send, close });
    const session = admitted.open(connection);
  }

  hangUp() {
    for (const connection of this.#open) connection.drop();
  }
}
