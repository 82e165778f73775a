import type { Answer, Command, Reaction } from '@throwdown/protocol';
import { parseCommand } from '@throwdown/protocol/parse';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import { NO_SUCH_ROOM } from '../refusals.ts';
import { seatOf } from '../game/room.ts';
import type { FindRoom } from '../rooms/find.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Channels } from './channels.ts';
import type { Door } from './door.ts';
import type { RoomSocket } from './io.ts';

type Reply = (answer: Answer) => void;

const OK: Answer = { ok: true };

export interface CommandParts {
  door: Door;
  channels: Channels;
  rooms: Rooms;
  findRoom: FindRoom;
  limits: Limits;
  metrics: Metrics;
}

/** Takes whatever a connection sends. It limits, parses and delegates, and decides nothing about the game. */
export function receive(parts: CommandParts, socket: RoomSocket, [kind, ...rest]: unknown[]): void {
  // The last argument is a function only if the sender asked for an acknowledgement.
  const last = rest.at(-1);
  const reply: Reply = (answer) => {
    if (!answer.ok) parts.metrics.refusals.inc({ code: answer.code });
    if (typeof last === 'function') (last as Reply)(answer.ok ? OK : answer);
  };
  void parts.limits.spend('command', socket.id).then((refusal) => {
    const parsed = refusal ?? parseCommand(kind, rest[0]);
    return parsed.ok ? perform(parts, socket, parsed.value, reply) : reply(parsed);
  });
}

function perform(parts: CommandParts, socket: RoomSocket, command: Command, answer: Reply): void {
  const { room: id, keyHash } = socket.data;
  if (command.kind === 'react') {
    void react(parts, socket, command.reaction).then(answer);
  } else if (command.kind === 'propose') {
    void parts.findRoom(command.room, parts.door.addressOf(socket)).then((found) => {
      if (!found.ok && found !== NO_SUCH_ROOM) return answer(found);
      const next = found.ok ? found.room : null;
      parts.rooms.request(id, { keyHash, command: { kind: 'propose', match: command.match, next }, answer });
    });
  } else {
    parts.rooms.request(id, { keyHash, command, answer });
  }
}

async function react(
  { limits, rooms, channels }: CommandParts,
  socket: RoomSocket,
  reaction: Reaction,
): Promise<Answer> {
  const { room: id, keyHash } = socket.data;
  const found = (await limits.spend('reaction', socket.id)) ?? (await rooms.read(id));
  if (!found.ok) return found;
  const seat = seatOf(found.room, keyHash);
  const refusal = seat === null ? await limits.spend('crowdReaction', id) : null;
  if (refusal === null) channels.react(id, { seat, reaction });
  return refusal ?? OK;
}
