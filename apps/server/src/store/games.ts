// Between a game as a value and the text that a store holds.
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as v from 'valibot';
import type { Time } from '../clock.ts';
import { DamageError } from '../errors.ts';
import type { GameRef, Store, Write } from './store.ts';

/** How many records are read before the other games get a turn. */
const SLICE = 250;

/** What every game has, whatever its kind. The engine sets all but the id. */
export interface Game {
  id: string;
  /** One more for each step. 0 until the game is first stored. */
  version: number;
  changedAt: number;
  expiresAt: number;
}

/** The schema of those fields, for a kind's head. */
export const GAME_FIELDS = {
  id: v.string(),
  version: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  changedAt: v.number(),
  expiresAt: v.number(),
};

/** A list of records that only grows, stored beside a game's head. */
export interface GameLog<G, R = unknown> {
  /** Stored with every record, so it is short. */
  name: string;
  /** What a record is called in messages. */
  noun: string;
  schema: v.GenericSchema<unknown, R>;
  /** The position of the first record. */
  first: number;
  length(game: G): number;
}

/** A record on its way into a log. */
export interface Entry<G> {
  log: GameLog<G>;
  record: unknown;
}

/** How one kind of game is stored. */
export interface StoredKind<G extends Game> {
  name: string;
  logs: readonly GameLog<G>[];
  headOf(game: G): object;
  /**
   * The game that a stored head stands for. Rejects with a `DamageError` if it is not whole.
   * @param earlier an earlier version of the same game, if there is one in memory to build on
   */
  restore(id: string, head: string, store: Store, earlier: G | null): G | Promise<G>;
  /** When the game will change by itself, if nobody acts first. */
  dueAt(game: G, time: Time): number | null;
  /** For a game that waits on something outside itself: when that is next to be looked at. */
  checkAt?(game: G, time: Time): number | null;
  /** Whether the game belongs in the list of live games. */
  isLive?(game: G): boolean;
}

/** A game's new state, and what is appended to its logs with it. */
export interface Change<G> {
  game: G;
  /** The version that was read. */
  from: number;
  /** In each log, they end where the game says that the log ends. */
  entries: readonly Entry<G>[];
}

export function entry<G, R>(log: GameLog<G, R>, record: R): Entry<G> {
  return { log, record };
}

export function recordsIn<G, R>(entries: readonly Entry<G>[], log: GameLog<G, R>): R[] {
  return entries.filter((each) => each.log === log).map(({ record }) => record as R);
}

/** When a server must next look at a game, even if nobody asks for it. */
export function nextVisit<G extends Game>(kind: StoredKind<G>, game: G, time: Time): number | null {
  const at = Math.min(kind.dueAt(game, time) ?? Infinity, kind.checkAt?.(game, time) ?? Infinity);
  return at === Infinity ? null : at;
}

export function toWrite<G extends Game>(
  kind: StoredKind<G>,
  { game, from, entries }: Change<G>,
  time: Time,
): Write {
  const records: Write['records'] = [];
  for (const log of kind.logs) {
    const added = recordsIn(entries, log);
    let position = log.first + log.length(game) - added.length;
    for (const record of added) records.push([log.name, position++, JSON.stringify(record)]);
  }
  const { id, version, changedAt, expiresAt } = game;
  const head = JSON.stringify(kind.headOf(game));
  const dueAt = nextVisit(kind, game, time);
  const isLive = kind.isLive?.(game) ?? false;
  return { kind: kind.name, id, from, version, head, records, changedAt, expiresAt, dueAt, isLive };
}

export async function loadGame<G extends Game>(
  store: Store,
  kind: StoredKind<G>,
  id: string,
  earlier: G | null = null,
): Promise<G | null> {
  const head = await store.load(kind.name, id);
  return head === null ? null : kind.restore(id, head, store, earlier);
}

/** A log's records from position `start` up to `end`, however many they are. */
export async function readLog<G, R>(
  store: Store,
  game: GameRef,
  log: GameLog<G, R>,
  start: number,
  end: number,
): Promise<R[]> {
  const subject = `A ${log.noun} of ${game.kind} ${game.id}`;
  const records: R[] = [];
  for (let next = start; next < end; next += SLICE) {
    if (next > start) await nextTurn();
    const count = Math.min(SLICE, end - next);
    const stored = await store.records(game, log.name, next, count);
    if (stored.length < count) throw damaged(subject);
    for (const text of stored) records.push(parseStored(log.schema, text, subject));
  }
  return records;
}

/** @param subject what the text holds, to begin a sentence with */
export function parseStored<T>(schema: v.GenericSchema<unknown, T>, text: string, subject: string): T {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    // The cause stays out of the error, and so out of the logs, because it could quote a hidden move.
    throw damaged(subject);
  }
}

function damaged(subject: string): DamageError {
  return new DamageError(`${subject} is damaged in the store. Restore it from a backup.`);
}
