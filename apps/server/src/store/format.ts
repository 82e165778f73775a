import type { Round } from '@throwdown/protocol';
import {
  fields,
  flag,
  move,
  ordinal,
  pairOf,
  result,
  round,
  rules,
  seat,
  settings,
  text,
  wholeNumber,
} from '@throwdown/protocol/schemas';
import * as v from 'valibot';
import type { MatchRecord, Room } from '../room/room.ts';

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

const head = fields({
  id: text,
  version: ordinal,
  changedAt: time,
  expiresAt: time,
  settings: fields({ ...settings.entries, rules }),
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

const match = fields({ start: count, count, result: v.nullable(result) });

export function readRoom(id: string, stored: unknown): Room {
  return read(head, stored, `Room ${id}`);
}

export function readRounds(id: string, stored: readonly unknown[], expected: number): Round[] {
  return Array.from({ length: expected }, (_, index) => read(round, stored[index], `A round of room ${id}`));
}

export function readMatch(id: string, stored: unknown): MatchRecord {
  return read(match, stored, `A match of room ${id}`);
}

function read<T>(schema: v.GenericSchema<unknown, T>, stored: unknown, subject: string): T {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), stored);
  // The reason stays out of the error, and so out of the logs: it could quote a hidden move.
  if (!parsed.success) throw new Error(`${subject} is damaged in the store. Restore it from a backup.`);
  return parsed.output;
}
