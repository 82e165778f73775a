// The duty that Throwdown has, for a peer: libsql in WAL mode and synced in the background, one transaction an event-loop turn, tell after the commit.
import Database from 'libsql';
import { logSync } from '../../apps/server/src/store/sqlite/log-sync.ts';
import type { Match, Played } from './match.ts';

export class StoredMatches {
  readonly #db: Database.Database;
  readonly #save: Database.Statement<[string[]]>;
  readonly #append: Database.Statement<[(string | number)[]]>;
  readonly #syncSoon: () => void;
  #waiting: { id: string; head: string; round: Played | null; tell: () => void }[] = [];

  constructor(file: string) {
    this.#db = new Database(file);
    this.#syncSoon = logSync(file);
    this.#db.exec(`
      PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000;
      CREATE TABLE IF NOT EXISTS matches (id TEXT PRIMARY KEY, head TEXT NOT NULL) WITHOUT ROWID;
      CREATE TABLE IF NOT EXISTS rounds (id TEXT, round INTEGER, record TEXT NOT NULL, PRIMARY KEY (id, round)) WITHOUT ROWID`);
    this.#save = this.#db.prepare<[string[]]>(
      'INSERT INTO matches VALUES (?, ?) ON CONFLICT DO UPDATE SET head = excluded.head',
    );
    this.#append = this.#db.prepare<[(string | number)[]]>('INSERT INTO rounds VALUES (?, ?, ?)');
  }

  /** Stores a match, with the round that has just finished if one has, and then calls `tell`. */
  store(id: string, match: Match, round: Played | null, tell: () => void): void {
    if (this.#waiting.push({ id, head: JSON.stringify(match), round, tell }) === 1)
      setImmediate(() => this.#commit());
  }

  #commit(): void {
    const writes = this.#waiting;
    this.#waiting = [];
    this.#db.exec('BEGIN IMMEDIATE');
    for (const { id, head, round } of writes) {
      this.#save.run([id, head]);
      if (round !== null) this.#append.run([id, round.round, JSON.stringify(round)]);
    }
    this.#db.exec('COMMIT');
    this.#syncSoon();
    for (const { tell } of writes) tell();
  }
}
