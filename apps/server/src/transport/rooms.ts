import type { Answer, Commands, Presence } from '@throwdown/protocol';
import { parseCommand, parseHandshake } from '@throwdown/protocol/parse';
import { hashKey } from '../keys.ts';
import type { RoomRequest, Rooms } from '../kinds/match/kind.ts';
import { hasBot, seatOf, type Room } from '../kinds/match/room.ts';
import { hasFlaggedText, strangersIn } from '../kinds/match/strangers.ts';
import { ROOM_VIEWS } from '../kinds/match/view.ts';
import type { IsFlagged } from '../moderation.ts';
import { NO_SUCH_ROOM } from '../refusals.ts';
import type { PresenceView } from './audience.ts';
import type { Open } from './connection.ts';
import { checkFeatures } from './features.ts';
import { Gateway, type Follower, type GatewayServices } from './gateway.ts';
import type { Lookup } from './lookup.ts';
import { SpectatorLimit } from './spectators.ts';

interface Parts extends GatewayServices {
  rooms: Rooms;
  findRoom: Lookup<Room>;
  isFlagged: IsFlagged;
}

export const PRESENCE: PresenceView<Room> = {
  keys: ({ seats }) => seats.map((occupant) => occupant?.keyHash ?? null),
  hasNewKeys: (before, after) => before.seats[1]?.keyHash !== after.seats[1]?.keyHash,
  of: (room, [host = 0, guest = 0, spectators = 0]): Presence => ({
    online: [host > 0, guest > 0 || hasBot(room)],
    spectators,
  }),
};

/** The rooms' handshake and commands. It limits, parses and delegates, and decides nothing about the game. */
export function serveRooms(parts: Parts): Gateway<Room, RoomRequest> {
  const { rooms, findRoom, limits, isFlagged } = parts;
  const namespace = parts.sockets.namespace('/');
  const spectators = new SpectatorLimit(limits);
  const gateway = new Gateway({
    ...parts,
    namespace,
    engine: rooms,
    views: ROOM_VIEWS,
    presence: PRESENCE,
    perform,
  });

  namespace.accept(async (auth, address) => {
    const handshake = parseHandshake(auth);
    if (!handshake.ok) return handshake;
    const { room: code, key, features } = handshake.value;
    const keyHash = key === undefined ? null : hashKey(key);
    const found = await findRoom(code, address, keyHash);
    if (!found.ok) return found;
    const room = found.game;
    const mismatch = checkFeatures(room.settings, features);
    if (mismatch !== null) return mismatch;
    const open: Open = (connection) => gateway.open(connection, room, keyHash, features);
    if (keyHash !== null && seatOf(room, keyHash) !== null) return { ok: true, open, player: keyHash };
    return spectators.admit(
      room.id,
      gateway.audienceOf(room.id)?.count(PRESENCE.keys(room)).at(-1) ?? 0,
      open,
    );
  });
  return gateway;

  function perform(follower: Follower<Room>, name: unknown, argument: unknown): Answer | Promise<Answer> {
    const parsed = parseCommand(name, argument);
    if (!parsed.ok) return parsed;
    const command = parsed.value;
    if (command.kind === 'react') return react(follower, command);
    if (command.kind === 'propose') return propose(follower, command);
    const { audience, keyHash } = follower;
    if (command.kind !== 'sit') return rooms.send(audience.game.id, { keyHash, command });
    const browserHash = command.browser && hashKey(command.browser);
    return rooms.send(audience.game.id, {
      keyHash,
      command: { kind: 'sit', name: command.name, browserHash, isFlagged: isFlagged([command.name]) },
    });
  }

  async function propose(
    { connection, keyHash, audience }: Follower<Room>,
    { match, room }: Commands['propose'],
  ): Promise<Answer> {
    const [here, found] = [await rooms.read(audience.game.id), await findRoom(room, connection.address)];
    if (!here.ok) return here;
    if (!found.ok && found !== NO_SUCH_ROOM) return found;
    const strangers = strangersIn(here.game, isFlagged);
    const proposing = (next: Room | null): RoomRequest => {
      const isPrivate = strangers !== undefined && next !== null && hasFlaggedText(next, isFlagged);
      return { keyHash, command: { kind: 'propose', match, next, isPrivate } };
    };
    if (!found.ok || strangers === undefined || hasFlaggedText(found.game, isFlagged))
      return rooms.send(here.game.id, proposing(found.ok ? found.game : null));

    // Whoever is here can follow the proposal, so its room has the same strangers from now on. A refused one marks none.
    const verdict = rooms.kind.decide(here.game, proposing(found.game), parts.heartbeat.time);
    if (!verdict.ok) return verdict;
    const marked = await rooms.send(found.game.id, {
      keyHash,
      command: { kind: 'admit-strangers', strangers },
    });
    return marked.ok ? rooms.send(here.game.id, proposing(marked.game)) : marked;
  }

  async function react(
    { connection, keyHash, audience }: Follower<Room>,
    { reaction, for: cheered }: Commands['react'],
  ): Promise<Answer> {
    const seat = seatOf(audience.game, keyHash);
    const refusal =
      (await limits.spend('reaction', connection.id)) ??
      (seat === null ? await limits.spend('crowdReaction', audience.game.id) : null);
    if (refusal === null)
      audience.announce('reaction', { seat, reaction, ...(seat === null && { for: cheered }) });
    return refusal ?? { ok: true };
  }
}
