import { connect } from 'node:net';
import WebSocket from 'ws';

/** A WebSocket to Engine.IO on which anything can be sent. With `auth`, it has joined a room. */
export async function openWire(server, auth = null) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket.io/?EIO=4&transport=websocket`);
  const waiting = [];
  let tcp;
  socket.on('upgrade', (response) => (tcp = response.socket));
  socket.on('error', () => undefined);
  socket.on('close', () => waiting.splice(0).forEach(({ resolve }) => resolve(null)));
  socket.on('message', (data) => {
    const frame = String(data);
    if (frame === '2') return socket.send('3');
    const index = waiting.findIndex(({ pattern }) => pattern.test(frame));
    if (index >= 0) waiting.splice(index, 1)[0].resolve(frame);
  });
  const wire = {
    send: (frame) => socket.send(frame),
    /** Writes beneath the WebSocket's framing. */
    write: (bytes) => tcp.write(bytes),
    /** The next frame that matches, or null if the server hangs up first. */
    next: (pattern) =>
      new Promise((resolve) =>
        socket.readyState === WebSocket.CLOSED ? resolve(null) : waiting.push({ pattern, resolve }),
      ),
    /** Sends a frame, and resolves with the JSON in the frame that answers it. */
    async ask(frame, pattern) {
      const answer = wire.next(pattern);
      wire.send(frame);
      return JSON.parse((await answer)?.replace(pattern, '') ?? 'null');
    },
    close: () => socket.terminate(),
  };
  if ((await wire.next(/^0/)) === null) throw new Error('The server takes no connections.');
  if (auth !== null && !(await wire.ask(`40${JSON.stringify({ protocol: 1, ...auth })}`, /^4[04]/))?.sid)
    throw new Error('The server refuses a sound handshake.');
  return wire;
}

/** Sends a request exactly as it is written. The status is null if the server hangs up without an answer. */
export function exchange(server, line, headers = [], body = '') {
  const head = [line, ...headers, 'Connection: close', '', ''].join('\r\n');
  return new Promise((resolve) => {
    let answer = '';
    const socket = connect(server.port, '127.0.0.1');
    socket.write(Buffer.concat([Buffer.from(head), Buffer.from(body)]));
    socket.on('error', () => undefined);
    socket.on('data', (chunk) => {
      answer += chunk;
      if (answer.startsWith('HTTP/1.1 101')) socket.destroy();
    });
    socket.on('close', () => {
      const status = /^HTTP\/1\.1 (\d+)/.exec(answer)?.[1];
      resolve({ status: status ? Number(status) : null, body: answer.slice(answer.indexOf('\r\n\r\n') + 4) });
    });
  });
}
