// A recorded conversation is a file of JSON lines, in the order in which things happened:
//
//   { store }                                 first: 'sqlite' or 'redis'
//   { request, body?, status, type, answer? } an HTTP request and its answer
//   { open, path }, { close }                 a client opens or closes the WebSocket with that number
//   { from, frame }, { to, frame }            a Socket.IO frame from or to that client, as it was on the wire
//   { happens, ms? }                          one of `INCIDENTS`

/** What can happen to a server apart from its clients. */
export const INCIDENTS = {
  'time-passes': ({ clock }, ms) => clock.advance(ms),
  async 'store-stops'({ clock, redis }) {
    await redis.kill();
    await clock.advance(2000);
  },
  async 'store-returns'({ clock, redis, url }) {
    await redis.restart();
    while ((await fetch(`${url}/healthz`)).status !== 200) await clock.advance(1000);
  },
};

const KINDS = { 0: 'connected', 1: 'disconnected', 3: 'answer', 4: 'refused' };

/** A Socket.IO frame's event name (or else its kind), value and acknowledgement id. Null for Engine.IO's own. */
export function readFrame(frame) {
  const parts = /^4(\d)(\/\w+,)?(\d*)(.*)$/s.exec(frame);
  if (parts === null) return null;
  const [, type, namespace = '', id, json] = parts;
  const data = json === '' ? null : JSON.parse(json);
  if (type === '2') return { name: data[0], value: data[1] ?? null, namespace, id };
  return { name: KINDS[type], value: type === '3' ? data[0] : data, namespace, id };
}
