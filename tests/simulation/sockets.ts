/** A server's sockets in memory, so that the seed and not the system decides when a message arrives. */
export class MemorySockets {
  #admit = new Map();
  #open = new Set();
  #count = 0;

  namespace(name) {
    return {
      accept: (admit) => this.#admit.set(name, admit),
      broadcast: (connections, event, value) => {
        for (const connection of connections) connection.send(event, value);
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
      send: (event, value) => hear(event, JSON.parse(JSON.stringify(value))),
      end: close,
      drop: close,
    };
    const send = (name, argument, reply) => session.onCommand(name, argument, reply);
    this.#open.add(connection);
    hear('connect', { send, close });
    const session = admitted.open(connection);
  }

  hangUp() {
    for (const connection of this.#open) connection.drop();
  }
}
