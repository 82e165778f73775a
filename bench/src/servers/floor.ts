// Protocol 1's frames on bare Socket.IO. It stores nothing, checks nothing and trusts everybody.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Handshake, Lock, Settings, View } from '@throwdown/protocol';
import type { Pair, Seat } from '@throwdown/rules';
import { Server } from 'socket.io';
import { lock, newMatch, show, type Match } from '../match.ts';

const SETTINGS: Settings = {
  rules: 'classic',
  format: { kind: 'open' },
  opponent: 'human',
  moveSeconds: null,
};
const OK = { ok: true };

interface Room {
  id: string;
  version: number;
  keys: (string | undefined)[];
  players: View['players'];
  match: Match;
  online: Pair<boolean>;
  spectators: number;
  presence: NodeJS.Timeout | null;
}

const rooms = new Map<string, Room>();

const http = createServer((request, response) => {
  void json(request).then((body) => {
    const { name, key } = body as { name: string; key: string };
    const id = randomUUID().slice(-10);
    rooms.set(id, {
      id,
      version: 1,
      keys: [key],
      players: [{ name, bot: false }, null],
      match: newMatch(),
      online: [false, false],
      spectators: 0,
      presence: null,
    });
    response.writeHead(201).end(JSON.stringify({ id }));
  });
});
const io = new Server(http, { serveClient: false });

io.use((socket, next) => {
  next(rooms.has((socket.handshake.auth as Handshake).room) ? undefined : new Error('No such room.'));
});

io.on('connection', (socket) => {
  const { room: id, key } = socket.handshake.auth as Handshake;
  const room = rooms.get(id);
  if (room === undefined) return;
  let seat = room.keys.includes(key) ? (room.keys.indexOf(key) as Seat) : null;
  void socket.join(id);
  socket.emit('you', { seat, locked: null });
  socket.emit('view', viewOf(room));
  attend(room, seat, true);

  socket.on('sit', ({ name }: { name: string }, answer: (answer: object) => void) => {
    attend(room, seat, false);
    seat = 1;
    attend(room, seat, true);
    room.keys[seat] = key;
    room.players[seat] = { name, bot: false };
    answer(OK);
    socket.emit('you', { seat, locked: null });
    tell(room);
  });
  socket.on('move', (locked: Lock, answer: (answer: object) => void) => {
    if (seat === null) return;
    const revealed = lock(room.match, seat, locked.move);
    answer(OK);
    if (!revealed) socket.emit('you', { seat, locked });
    tell(room);
  });
  socket.on('disconnect', () => attend(room, seat, false));
});

function tell(room: Room): void {
  room.version++;
  io.to(room.id).emit('view', viewOf(room));
}

function attend(room: Room, seat: Seat | null, present: boolean): void {
  if (seat === null) room.spectators += present ? 1 : -1;
  else room.online[seat] = present;
  room.presence ??= setTimeout(() => {
    room.presence = null;
    io.to(room.id).emit('presence', { online: room.online, spectators: room.spectators });
  }, 200);
}

function viewOf({ id, version, players, match }: Room): View {
  const { round, locked, score, ties, last } = show(match);
  const claimInMs = locked.includes(true) ? 120_000 : null;
  return {
    id,
    version,
    settings: SETTINGS,
    players,
    match: 1,
    score,
    ties,
    last: last && {
      round: last.round,
      moves: last.moves,
      winner: last.winner,
      reason: last.reason,
      proof: null,
    },
    phase:
      players[1] === null
        ? { kind: 'waiting' }
        : { kind: 'playing', round, locked, msLeft: null, claimInMs, commitment: null },
  };
}

http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`));
