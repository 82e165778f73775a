import { OPPONENTS, type Round } from '@throwdown/protocol';
import {
  fields,
  flag,
  move,
  oneOf,
  ordinal,
  pairOf,
  result,
  round,
  rules,
  seat,
  text,
  wholeNumber,
} from '@throwdown/protocol/schemas';
import * as v from 'valibot';
import type { GameLog } from '../../store/games.ts';
import type { MatchRecord, Room } from './room.ts';

const count = wholeNumber(0);
const time = v.number();
const occupant = fields({ name: text, keyHash: v.nullable(text) });

/** Not a request's schema, whose defaults would hide damage and whose limits may change. */
const settings = fields({
  rules,
  format: v.variant('kind', [
    fields({ kind: v.literal('first-to'), wins: ordinal }),
    fields({ kind: v.literal('rounds'), rounds: ordinal }),
    fields({ kind: v.literal('open') }),
  ]),
  opponent: oneOf(OPPONENTS),
  moveSeconds: v.nullable(ordinal),
});

export const ROOM_HEAD: v.GenericSchema<unknown, Room> = fields({
  id: text,
  version: ordinal,
  changedAt: time,
  expiresAt: time,
  settings,
  listed: flag,
  seats: v.strictTuple([occupant, v.nullable(occupant)]),
  match: ordinal,
  tally: fields({ score: pairOf(count), ties: count }),
  last: v.nullable(round),
  played: count,
  phase: v.variant('kind', [
    fields({ kind: v.literal('waiting') }),
    fields({
      kind: v.literal('playing'),
      lock: v.nullable(fields({ seat, move, at: time })),
      seal: v.nullable(fields({ move, salt: text, commitment: text })),
    }),
    fields({
      kind: v.literal('over'),
      ...result.entries,
      rematch: pairOf(flag),
      proposal: v.nullable(fields({ room: text, seat, settings })),
    }),
  ]),
});

/** Counted from 0 through all of a room's matches. */
export const ROUNDS: GameLog<Room, Round> = {
  name: 'r',
  noun: 'round',
  schema: round,
  first: 0,
  length: (room) => room.played,
};

/** The matches that a rematch has followed, by their numbers. */
export const MATCHES: GameLog<Room, MatchRecord> = {
  name: 'm',
  noun: 'match',
  schema: fields({ start: count, count, result: v.nullable(result) }),
  first: 1,
  length: (room) => room.match - 1,
};
