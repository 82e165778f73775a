import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket, WebSocketServer } from 'ws';
import { readFrame } from '../conversation.ts';

/** Longer than the server holds presence back. */
const QUIET_MS = 400;

/** A proxy in front of the server at `target`, which adds all that passes through it to `entries`. */
export async function startWiretap(target, entries) {
  const proxy = createServer(async (request, response) => {
    const body = (await text(request)) || undefined;
    const { method, url } = request;
    const reply = await fetch(target + url, {
      method,
      body,
      headers: { 'content-type': 'application/json' },
    });
    const [status, type, answer] = [reply.status, reply.headers.get('content-type'), await reply.text()];
    entries.push({
      request: `${method} ${url}`,
      body,
      status,
      type: type.split(';')[0],
      answer: type.includes('json') ? JSON.parse(answer) : undefined,
    });
    response.writeHead(status, { 'content-type': type }).end(answer);
  });

  let sockets = 0;
  new WebSocketServer({ server: proxy }).on('connection', (client, { url: path }) => {
    const number = ++sockets;
    const server = new WebSocket(target.replace('http', 'ws') + path);
    let checks = 0;
    entries.push({ open: number, path });
    client.on('message', (data) => {
      // A client's only answers are to quick match's checks, whose number depends on timing.
      const name = readFrame(String(data))?.name;
      if (name !== undefined && name !== 'answer') entries.push({ from: number, frame: String(data) });
      server.send(String(data));
    });
    server.on('message', (data) => {
      const name = readFrame(String(data))?.name;
      if (name !== undefined && (name !== 'check' || ++checks === 1))
        entries.push({ to: number, frame: String(data) });
      client.send(String(data));
    });
    client.on('close', () => {
      entries.push({ close: number });
      server.close();
    });
    server.on('close', () => client.close());
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Waits until nothing has been said for a while. */
    async quiet() {
      for (let count = -1; count !== entries.length; await delay(QUIET_MS)) count = entries.length;
    },
    close: () => proxy.close().closeAllConnections(),
  };
}
