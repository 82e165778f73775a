// Between a game as a value and the text that a store holds.
import * as v from 'valibot';
import type { Time } from '../clock.ts';
import { DamageError } from '../errors.ts';
import { nextSlice } from '../slices.ts';
import type { GameRef, Store, Write } from './store.ts';

/** How many records are read in one slice. */
const SLICE = 50;

/** So few records are read at once, with no wait behind the long jobs. */
const FEW = 20;

/** What every game has, whatever its kind. The engine sets all but the id. */
export interface Game {
  id: string;
  /** One more for each step. 0 until the game is first stored. */
  version: number;
  changedAt: number;
  expiresAt: number;
  /** Set by the step that deletes it. From then on it is shown to nobody, and whoever meets it removes it. */
  isDeleted?: true;
}

/** The schema of those fields, for a kind's head. */
export const GAME_FIELDS = {
  id: v.string(),
  version: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  changedAt: v.number(),
  expiresAt: v.number(),
  isDeleted: v.optional(v.literal(true)),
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
  /** Given if it takes the place of an earlier record, to erase what that held. */
  replaces?: number;
}

/** How one kind of game is stored. */
export interface StoredKind<G extends Game> {
  name: string;
  logs: readonly GameLog<G>[];
  /** As JSON. */
  headOf(game: G): string;
  /** For a kind that is slow to restore, so that a head which is no news can be passed over. */
  versionOf?(id: string, head: string): number;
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
  /** The other games that are deleted with this one. */
  partsOf?(game: G, store: Store): Promise<GameRef[]>;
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

/** The records that are appended to a log. */
export function recordsIn<G, R>(entries: readonly Entry<G>[], log: GameLog<G, R>): R[] {
  return entries
    .filter((each) => each.log === log && each.replaces === undefined)
    .map(({ record }) => record as R);
}

/** When a server must next look at a game, even if nobody asks for it. */
export function nextVisit<G extends Game>(kind: StoredKind<G>, game: G, time: Time): number | null {
  if (game.isDeleted) return 0;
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
  for (const { log, record, replaces } of entries) {
    if (replaces !== undefined) records.push([log.name, replaces, JSON.stringify(record), true]);
  }
  const { id, version, changedAt, expiresAt } = game;
  const head = kind.headOf(game);
  const dueAt = nextVisit(kind, game, time);
  const isLive = !game.isDeleted && (kind.isLive?.(game) ?? false);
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

/** A log's records from position `start` up to `end`, a slice at a time. What the caller does with one counts towards it. */
export async function* logSlices<G, R>(
  store: Store,
  game: GameRef,
  log: GameLog<G, R>,
  start: number,
  end: number,
): AsyncGenerator<R[]> {
  const subject = `A ${log.noun} of ${game.kind} ${game.id}`;
  const isLong = end - start > FEW;
  for (let next = start; next < end; next += SLICE) {
    const count = Math.min(SLICE, end - next);
    if (isLong) await nextSlice();
    const stored = await store.records(game, log.name, next, count);
    if (stored.length < count) throw damaged(subject);
    // A store's answers to many jobs can arrive together.
    if (isLong) await nextSlice();
    yield stored.map((text) => parseStored(log.schema, text, subject));
  }
}

/** All of `logSlices` in one list. */
export async function readLog<G, R>(...stretch: Parameters<typeof logSlices<G, R>>): Promise<R[]> {
  const records: R[] = [];
  for await (const slice of logSlices(...stretch)) records.push(...slice);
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
