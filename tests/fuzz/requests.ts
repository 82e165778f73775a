import { gzipSync } from 'node:zlib';
import { anything, garble, junkBytes, junkText, spoil } from './junk.ts';
import { exchange } from './wire.ts';

// Each of these sends one malformed request, and resolves with it and with what came back.

const HOST = 'Host: localhost';
const NEW_ROOM = {
  name: 'Cy',
  key: 'k'.repeat(20),
  rules: 'classic',
  format: { kind: 'open' },
  opponent: 'human',
  moveSeconds: 10,
  listed: true,
};

async function send({ server }, line, headers, content) {
  const length = content === undefined ? [] : [`Content-Length: ${Buffer.byteLength(content)}`];
  const { status, body } = await exchange(server, line, [...headers, ...length], content);
  return {
    sent: [line, headers, content],
    status,
    answer: body.startsWith('{"ok"') ? JSON.parse(body) : body,
  };
}

export function body(dice, target) {
  const sound = JSON.stringify(NEW_ROOM);
  const [content, ...headers] = dice.oneIn(3)
    ? dice.pick([
        () => [sound.slice(0, dice.below(sound.length))],
        () => [junkBytes(dice)],
        () => [junkText(dice)],
        () => [sound + ' '.repeat(16_384)],
        () => [sound, `Content-Encoding: ${dice.pick(['gzip', 'br', 'deflate', 'rot13'])}`],
        () => [gzipSync(sound + ' '.repeat(100_000)), 'Content-Encoding: gzip'],
        () => [sound, `Content-Type: application/json; charset=${dice.pick(['latin1', 'utf-16', 'utf-99'])}`],
      ])()
    : [spoil(dice, NEW_ROOM)];
  return send(target, 'POST /api/rooms HTTP/1.1', [HOST, ...headers], content);
}

/** Well-formed HTTP that names no room, match or route. */
export function route(dice, target) {
  const junk = `x${encodeURIComponent(junkText(dice).toWellFormed())}${dice.pick(['', '', '%', '%ff', '%00'])}`;
  const room = dice.pick(target.rooms);
  const number = dice.pick([junk, '-1', '1.5', '1e3', '9'.repeat(30)]);
  const line = dice.pick([
    `GET /api/rooms/${junk}`,
    `GET /api/rooms/${junk}/matches/1`,
    `GET /api/rooms/${room}/matches/${dice.pick([number, 0])}`,
    `GET /api/rooms/${room}/matches/1?from=${number}`,
    `GET /api/rooms/${room}/matches/1?from=1&from=${junk}`,
    `GET /api/${junk}`,
    `${dice.pick(['PUT', 'POST', 'PATCH', 'DELETE'])} /api/rooms/${room}`,
  ]);
  return send(target, `${line} HTTP/1.1`, [HOST]);
}

const HEADERS = [
  ...[
    'Host',
    'Origin',
    'Cookie',
    'Range',
    'If-None-Match',
    'Accept',
    'Accept-Encoding',
    'Content-Type',
    'Expect',
  ],
  ...['X-Forwarded-For', 'X-Forwarded-Host', 'X-Forwarded-Proto', 'Upgrade', 'Sec-WebSocket-Extensions'],
  ...['Sec-WebSocket-Protocol', 'Access-Control-Request-Headers', 'Transfer-Encoding'],
];
const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
];

/** A garbled request line or junk in the headers. Some are still requests that a server may serve. */
export function head(dice, target) {
  const room = dice.pick(target.rooms);
  const word = () => encodeURIComponent(junkText(dice).toWellFormed());
  const engine = `/socket.io/?EIO=${dice.pick([4, 4, 3, word()])}&transport=${dice.pick(['polling', 'websocket', word()])}`;
  const path = dice.pick([
    ...['/', '/healthz', '/api/server', '/api/live', '/icon.svg', `/assets/../../${word()}`, `//${word()}`],
    ...[`/r/${room}`, `/r/${word()}/replay/${word()}`, `/api/rooms/${room}`],
    ...[engine, engine, `${engine}&sid=${word()}`, `${engine}&j=${word()}&b64=${word()}`],
  ]);
  const line = `${dice.pick(['GET', 'GET', 'GET', 'HEAD', 'OPTIONS', 'TRACE'])} ${path} HTTP/1.1`;
  const value = () =>
    dice.oneIn(100) ? 'x'.repeat(20_000) : dice.pick([junkText(dice), word(), anything(dice)]);
  const headers = Array.from(
    { length: 1 + dice.below(3) },
    () => `${dice.pick(HEADERS)}: ${value().replace(/[\r\n]/g, '')}`,
  );
  if (path.startsWith('/socket.io') && dice.oneIn(2)) headers.push(...UPGRADE);
  return send(target, dice.oneIn(3) ? garble(dice, line) : line, [...headers, HOST]);
}

/** Junk posted into a long-polling connection that is open. */
export async function poll(dice, target) {
  const path = '/socket.io/?EIO=4&transport=polling';
  const sid = /"sid":"([^"]+)"/.exec((await exchange(target.server, `GET ${path} HTTP/1.1`, [HOST])).body)[1];
  const packet = () =>
    dice.pick([junkText(dice), `4${dice.below(8)}${anything(dice)}`, `b${junkText(dice)}`]);
  const content = dice.pick([
    junkBytes(dice),
    [packet(), packet(), packet()].join('\x1e'),
    'x'.repeat(17_000),
  ]);
  const type = dice.pick(['text/plain', 'text/plain', 'application/octet-stream']);
  return send(target, `POST ${path}&sid=${sid} HTTP/1.1`, [HOST, `Content-Type: ${type}`], content);
}
