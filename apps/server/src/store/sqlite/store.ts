import type Database from 'libsql';
import type { Log } from '../../log.ts';
import { nextSlice } from '../../slices.ts';
import type { Due, GameRef, Purpose, Store, Write } from '../store.ts';
import { explain, openFile, type SqliteFile } from './file.ts';
import { GroupCommit } from './group-commit.ts';

const GAME = 'kind = ? AND id = ?';

/** How many records are deleted in one slice. */
const PURGE_SLICE = 500;

/**
 * A game is removed in steps. Its row is emptied first, so that it cannot be loaded or written while its logs go, and
 * once they have, the row is deleted by the server that finds it due, or by the sweep.
 */
const EMPTY = "UPDATE games SET head = '', version = version + 1, expires_at = 0, live_at = NULL";

const SQL = {
  load: `SELECT head FROM games WHERE ${GAME} AND expires_at > 0`,
  insert: `INSERT OR IGNORE INTO games (version, expires_at, due_at, live_at, head, kind, id) VALUES (?, ?, ?, ?, ?, ?, ?)`,
  update: `UPDATE games SET version = ?, expires_at = ?, due_at = ?, live_at = ?, head = ? WHERE ${GAME} AND version = ?`,
  // Naming an indexed column slows an update even if its value stays, and most games are in neither index.
  updateUnindexed: `UPDATE games SET version = ?, expires_at = ?, head = ? WHERE ${GAME} AND version = ? AND due_at IS NULL AND live_at IS NULL`,
  append: 'INSERT INTO records VALUES (?, ?, ?, ?, ?)',
  replace: 'REPLACE INTO records VALUES (?, ?, ?, ?, ?)',
  // As the lines of one text, because libsql takes longer over a row than SQLite does.
  records: `SELECT group_concat(record, char(10)) FROM
    (SELECT record FROM records WHERE ${GAME} AND log = ? AND position >= ? AND position < ? ORDER BY position)`,
  due: 'SELECT kind, id, version, due_at FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?',
  moveDue: `UPDATE games SET due_at = ? WHERE ${GAME} AND version = ?`,
  live: 'SELECT id FROM games WHERE kind = ? AND live_at BETWEEN ? AND ? ORDER BY live_at DESC LIMIT ?',
  games: 'SELECT kind, id FROM games WHERE (id, kind) > (?, ?) ORDER BY id, kind LIMIT 200',
  expired: 'SELECT kind, id FROM games WHERE id BETWEEN ? AND ? AND expires_at <= ?',
  emptyExpired: `${EMPTY} WHERE ${GAME} AND expires_at <= ?`,
  // Due at once, which tells a running server of a removal by another process.
  empty: `${EMPTY}, due_at = 0 WHERE ${GAME}`,
  purge: `DELETE FROM records WHERE (id, kind, log, position) IN
    (SELECT id, kind, log, position FROM records WHERE ${GAME} LIMIT ${PURGE_SLICE})`,
  removeEmptied: `DELETE FROM games WHERE ${GAME} AND expires_at = 0
    AND NOT EXISTS (SELECT 1 FROM records WHERE records.id = games.id AND records.kind = games.kind)`,
  note: 'SELECT note FROM notes WHERE name = ?',
  writeNote: 'INSERT OR REPLACE INTO notes VALUES (?, ?)',
  ping: 'SELECT 1 FROM notes LIMIT 1',
};

type Query = keyof typeof SQL;

/** libsql aborts the process on a boolean and turns undefined into NULL, so only these may be bound. */
type Value = string | number | null;

export function openSqliteStore(path: string, purpose: Purpose, log: Log): Store {
  return new SqliteStore(openFile(path, purpose, log), path);
}

class SqliteStore implements Store {
  readonly bus = null;
  readonly #file: SqliteFile;
  readonly #path: string;
  readonly #statements: Partial<Record<Query, Database.Statement<[Value[]]>>> = {};
  readonly #commits: GroupCommit;

  constructor(file: SqliteFile, path: string) {
    this.#file = file;
    this.#path = path;
    this.#commits = new GroupCommit(file.db, (error) => explain(error, path));
  }

  async load(kind: string, id: string): Promise<string | null> {
    return (await this.#readColumn('load', [kind, id]))[0] ?? null;
  }

  save(write: Write): Promise<boolean> {
    const { kind, id, from, version, expiresAt, dueAt, head } = write;
    const row = [version, expiresAt, dueAt, write.isLive ? write.changedAt : null, head, kind, id];
    this.#file.syncSoon();
    return this.#commits.write(() => {
      const isWritten =
        from === 0
          ? this.#run('insert', row)
          : (dueAt === null &&
              !write.isLive &&
              this.#run('updateUnindexed', [version, expiresAt, head, kind, id, from])) ||
            this.#run('update', [...row, from]);
      if (!isWritten) return false;
      for (const [log, position, record, isReplacement] of write.records)
        this.#run(isReplacement ? 'replace' : 'append', [kind, id, log, position, record]);
      return true;
    });
  }

  async remove({ kind, id }: GameRef): Promise<void> {
    await this.#purge([kind, id], () => this.#run('empty', [kind, id]));
  }

  async records({ kind, id }: GameRef, log: string, start: number, count: number): Promise<string[]> {
    const [lines] = await this.#readColumn('records', [kind, id, log, start, start + count]);
    return lines?.split('\n') ?? [];
  }

  async due(now: number, limit: number): Promise<Due[]> {
    const rows = await this.#read<[string, string, number, number]>('due', [now, limit]);
    return rows.map(([kind, id, version, at]) => ({ kind, id, version, at }));
  }

  async moveDue({ kind, id, version }: Due, at: number | null): Promise<void> {
    await this.#commits.write(
      () =>
        (at === null && this.#run('removeEmptied', [kind, id])) ||
        this.#run('moveDue', [at, kind, id, version]),
    );
  }

  live(kind: string, since: number, until: number, limit: number): Promise<string[]> {
    return this.#readColumn('live', [kind, since, until, limit]);
  }

  async *games(): AsyncIterable<GameRef[]> {
    for (let last: GameRef | undefined = { kind: '', id: '' }; last; await nextSlice()) {
      const rows: [string, string][] = await this.#read('games', [last.id, last.kind]);
      const games = rows.map(([kind, id]) => ({ kind, id }));
      if (games.length > 0) yield games;
      last = games.at(-1);
    }
  }

  /** It walks the table between other work. An index on the expiry time would slow every move instead. */
  async sweep(now: number): Promise<void> {
    for await (const games of this.games()) {
      const range = [games[0]?.id ?? '', games.at(-1)?.id ?? ''];
      for (const game of await this.#read<[string, string]>('expired', [...range, now])) {
        if (await this.#purge(game, () => this.#run('emptyExpired', [...game, now])))
          await this.#commits.write(() => this.#run('removeEmptied', game));
      }
    }
  }

  async note(name: string): Promise<string> {
    return (await this.#readColumn('note', [name]))[0] ?? '';
  }

  swapNote(name: string, from: string, to: string): Promise<boolean> {
    return this.#commits.write(
      () =>
        (this.#rows<[string]>('note', [name])[0]?.[0] ?? '') === from && this.#run('writeNote', [name, to]),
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

  /** Deletes a game's logs, a slice at a time, if `empty` finds its row to empty. */
  async #purge(game: Value[], empty: () => boolean): Promise<boolean> {
    const slice = (): number => this.#statement('purge').run(game).changes;
    await nextSlice();
    this.#file.syncSoon();
    let deleted = await this.#commits.write(() => (empty() ? slice() : null));
    while (deleted === PURGE_SLICE) {
      await nextSlice();
      deleted = await this.#commits.write(slice);
    }
    return deleted !== null;
  }

  /** Prepared on first use, because the statements that write do not fit an older file that is only read. */
  #statement(query: Query): Database.Statement<[Value[]]> {
    if (this.#statements[query] === undefined) {
      const statement = this.#file.db.prepare<[Value[]]>(SQL[query]);
      this.#statements[query] = statement.reader ? statement.raw() : statement;
    }
    return this.#statements[query];
  }

  /** Whether the statement changed anything. */
  #run(query: Query, values: Value[]): boolean {
    return this.#statement(query).run(values).changes > 0;
  }

  #rows<Row>(query: Query, values: Value[]): Row[] {
    return this.#statement(query).all(values) as Row[];
  }

  #read<Row>(query: Query, values: Value[]): Promise<Row[]> {
    return new Promise((resolve) => {
      if (!this.#file.db.open) throw new Error('The store is closed.');
      try {
        resolve(this.#rows(query, values));
      } catch (error) {
        throw explain(error, this.#path);
      }
    });
  }

  async #readColumn(query: Query, values: Value[]): Promise<string[]> {
    return (await this.#read<[string]>(query, values)).map(([value]) => value);
  }
}
