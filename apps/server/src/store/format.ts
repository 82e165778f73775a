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
import { DamageError } from '../errors.ts';
import type { MatchRecord, Room } from '../game/room.ts';

/** The version of what is stored: these JSON records, and each store's layout around them. */
export const FORMAT = 1;

export function newerFormat(store: string, format: number): Error {
  return new Error(
    `${store} has format ${format}, and this version of Throwdown knows only up to ${FORMAT}. Upgrade Throwdown to open it.`,
  );
}

const count = wholeNumber(0);
const time = v.number();
const sitter = fields({ name: text, keyHash: v.nullable(text) });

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

const head = json({
  id: text,
  version: ordinal,
  changedAt: time,
  expiresAt: time,
  settings,
  listed: flag,
  seats: v.strictTuple([sitter, v.nullable(sitter)]),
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

const finishedRound = json(round.entries);
const match = json({ start: count, count, result: v.nullable(result) });

export function readRoom(id: string, stored: unknown): Room {
  return read(head, stored, `Room ${id}`);
}

export function readRounds(id: string, stored: readonly unknown[], expected: number): Round[] {
  return Array.from({ length: expected }, (_, index) =>
    read(finishedRound, stored[index], `A round of room ${id}`),
  );
}

export function readMatch(id: string, stored: unknown): MatchRecord {
  return read(match, stored, `A match of room ${id}`);
}

function json<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(v.string(), v.parseJson(), v.object(entries));
}

function read<T>(schema: v.GenericSchema<unknown, T>, stored: unknown, subject: string): T {
  const parsed = v.safeParse(schema, stored);
  // The reason stays out of the error, and so out of the logs: it could quote a hidden move.
  if (!parsed.success) throw new DamageError(`${subject} is damaged in the store. Restore it from a backup.`);
  return parsed.output;
}
