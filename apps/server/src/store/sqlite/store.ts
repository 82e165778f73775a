import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Round } from '@throwdown/protocol';
import type Database from 'libsql';
import type { MatchRecord, Room } from '../../game/room.ts';
import { readMatch, readRoom, readRounds } from '../format.ts';
import { appended, isLive, type Change, type Store } from '../store.ts';
import { explain, openFile, type SqliteFile } from './file.ts';
import { GroupCommit } from './group-commit.ts';

const SQL = {
  load: 'SELECT head FROM rooms WHERE id = ?',
  insert: 'INSERT OR IGNORE INTO rooms (version, expires_at, head, id) VALUES (?, ?, ?, ?)',
  update: 'UPDATE rooms SET version = ?, expires_at = ?, head = ? WHERE id = ? AND version = ?',
  addRound: 'INSERT INTO rounds VALUES (?, ?, ?)',
  addMatch: 'INSERT INTO matches VALUES (?, ?, ?)',
  rounds: 'SELECT record FROM rounds WHERE room = ? AND position >= ? AND position < ? ORDER BY position',
  match: 'SELECT record FROM matches WHERE room = ? AND position = ?',
  list: 'INSERT OR REPLACE INTO live VALUES (?, ?)',
  unlist: 'DELETE FROM live WHERE room = ?',
  live: 'SELECT room FROM live WHERE changed_at >= ? ORDER BY changed_at DESC LIMIT ?',
  ids: 'SELECT id FROM rooms WHERE id > ? ORDER BY id LIMIT 200',
  expired: 'SELECT id FROM rooms WHERE id BETWEEN ? AND ? AND expires_at <= ?',
  removeRoom: 'DELETE FROM rooms WHERE id = ?',
  removeRounds: 'DELETE FROM rounds WHERE room = ?',
  removeMatches: 'DELETE FROM matches WHERE room = ?',
  note: 'SELECT note FROM notes WHERE name = ?',
  writeNote: 'INSERT OR REPLACE INTO notes VALUES (?, ?)',
  ping: 'SELECT 1 FROM notes LIMIT 1',
};

/** libsql aborts the process on a boolean and turns undefined into NULL, so only these may be bound. */
type Value = string | number;

export function openSqliteStore(path: string, purpose: 'write' | 'read'): Store {
  const file = openFile(path, purpose);
  try {
    return new SqliteStore(file, path);
  } catch (error) {
    file.close();
    throw explain(error, path);
  }
}

class SqliteStore implements Store {
  readonly cluster = null;
  readonly #file: SqliteFile;
  readonly #path: string;
  readonly #statements: Record<keyof typeof SQL, Database.Statement<[Value[]]>>;
  readonly #commits: GroupCommit;

  constructor(file: SqliteFile, path: string) {
    this.#file = file;
    this.#path = path;
    this.#commits = new GroupCommit(file.db, (error) => explain(error, path));
    const prepared = Object.entries(SQL).map(([name, sql]) => {
      const statement = file.db.prepare(sql);
      return [name, statement.reader ? statement.raw() : statement];
    });
    this.#statements = Object.fromEntries(prepared) as Record<
      keyof typeof SQL,
      Database.Statement<[Value[]]>
    >;
  }

  async load(id: string): Promise<Room | null> {
    const [head] = await this.#read('load', [id]);
    return head === undefined ? null : readRoom(id, head);
  }

  save(change: Change): Promise<boolean> {
    const { room, from } = change;
    const { rounds, matches } = appended(change);
    this.#file.syncSoon();
    return this.#commits.write(() => {
      const row = [room.version, room.expiresAt, JSON.stringify(room), room.id];
      if (!(from === 0 ? this.#run('insert', row) : this.#run('update', [...row, from]))) return false;
      for (const round of rounds) this.#run('addRound', [room.id, ...round]);
      for (const match of matches) this.#run('addMatch', [room.id, ...match]);
      if (isLive(room)) this.#run('list', [room.id, room.changedAt]);
      else if (room.listed) this.#run('unlist', [room.id]);
      return true;
    });
  }

  async rounds(id: string, start: number, count: number): Promise<Round[]> {
    return readRounds(id, await this.#read('rounds', [id, start, start + count]), count);
  }

  async match(id: string, match: number): Promise<MatchRecord> {
    const [record] = await this.#read('match', [id, match]);
    return readMatch(id, record);
  }

  live(since: number, limit: number): Promise<string[]> {
    return this.#read('live', [since, limit]);
  }

  async *ids(): AsyncIterable<string[]> {
    for (
      let ids = await this.#read('ids', ['']);
      ids.length > 0;
      ids = await this.#read('ids', ids.slice(-1))
    ) {
      yield ids;
      await nextTurn();
    }
  }

  /** It walks the table between other work. An index on the expiry time would tax every move instead. */
  async sweep(now: number): Promise<void> {
    for await (const ids of this.ids()) {
      await this.#commits.write(() => {
        for (const id of this.#column('expired', [...ids.slice(0, 1), ...ids.slice(-1), now])) {
          for (const removal of ['removeRoom', 'removeRounds', 'removeMatches', 'unlist'] as const)
            this.#run(removal, [id]);
        }
        return true;
      });
    }
  }

  async note(name: string): Promise<string> {
    return (await this.#read('note', [name]))[0] ?? '';
  }

  swapNote(name: string, from: string, to: string): Promise<boolean> {
    return this.#commits.write(
      () => (this.#column('note', [name])[0] ?? '') === from && this.#run('writeNote', [name, to]),
    );
  }

  async ping(): Promise<void> {
    await this.#read('ping', []);
  }

  close(): Promise<void> {
    this.#commits.flush();
    this.#file.close();
    return Promise.resolve();
  }

  /** Whether the statement changed anything. */
  #run(statement: keyof typeof SQL, values: Value[]): boolean {
    return this.#statements[statement].run(values).changes > 0;
  }

  #column(statement: keyof typeof SQL, values: Value[]): string[] {
    return (this.#statements[statement].all(values) as [string][]).map(([value]) => value);
  }

  #read(statement: keyof typeof SQL, values: Value[]): Promise<string[]> {
    return new Promise((resolve) => {
      if (!this.#file.db.open) throw new Error('The store is closed.');
      try {
        resolve(this.#column(statement, values));
      } catch (error) {
        throw explain(error, this.#path);
      }
    });
  }
}
