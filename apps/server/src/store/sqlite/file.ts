import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { codeOf, DamageError, messageOf } from '../../errors.ts';
import { FORMAT, newerFormat } from '../format.ts';
import { logSync } from './log-sync.ts';

/** "THRW", which marks a SQLite file as ours. */
const APPLICATION_ID = 0x54485257;

/** `MIGRATIONS[n]` takes a file from format n to format n + 1. */
const MIGRATIONS = [
  `PRAGMA application_id = ${APPLICATION_ID};
   CREATE TABLE rooms (id TEXT PRIMARY KEY, version INTEGER NOT NULL, expires_at INTEGER NOT NULL, head TEXT NOT NULL);
   CREATE TABLE rounds (room TEXT, position INTEGER, record TEXT NOT NULL, PRIMARY KEY (room, position)) WITHOUT ROWID;
   CREATE TABLE matches (room TEXT, position INTEGER, record TEXT NOT NULL, PRIMARY KEY (room, position)) WITHOUT ROWID;
   CREATE TABLE live (room TEXT PRIMARY KEY, changed_at INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE notes (name TEXT PRIMARY KEY, note TEXT NOT NULL) WITHOUT ROWID;`,
];

const TABLES = ['rooms', 'rounds', 'matches', 'live', 'notes'];

export interface SqliteFile {
  db: Database.Database;
  /** To be called when a room has been written. */
  syncSoon(): void;
  close(): void;
}

/** Opens a store's file in the current format. A file that is refused is left as it was. */
export function openFile(path: string, purpose: 'write' | 'read'): SqliteFile {
  const opened: Database.Database[] = [];
  const close = (): void => opened.splice(0).forEach((db) => db.close());
  try {
    if (purpose === 'write') create(path);
    else if (!existsSync(path)) throw new Error(`There is no file ${path}. Check its path.`);
    if (!statSync(path).isFile())
      throw new Error(`The store ${path} is not a file. Give a file's path, such as data/throwdown.db.`);
    // The absolute path, so that libsql cannot take it for a URL, and two names for one file share a lock.
    const file = realpathSync(path);
    const db = new Database(file, { timeout: 2000 });
    opened.push(db);
    const format = formatOf(db, path);
    if (purpose === 'write') {
      opened.push(lock(file, path));
      db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000');
      migrate(db, format);
    } else if (format < FORMAT) {
      throw new Error(`${path} is empty or has an older format. Start a server on it once, then try again.`);
    }
    return {
      db,
      syncSoon: logSync(file),
      close() {
        if (purpose === 'write' && db.open) fold(db);
        close();
      },
    };
  } catch (error) {
    close();
    throw explain(error, path);
  }
}

/** Only its owner may read a new store, which holds moves that are still hidden. */
function create(path: string): void {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
}

function formatOf(db: Database.Database, path: string): number {
  const [owner, format, tables] = db
    .prepare(
      'SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version',
    )
    .raw()
    .get() as [number, number, number];
  if (owner !== APPLICATION_ID && (owner !== 0 || tables > 0 || format !== 0)) {
    throw new Error(`${path} is another program's database. Choose another file for the store.`);
  }
  if (format > FORMAT) throw newerFormat(path, format);
  // One page of each table, since a full check would make start-up grow with the store.
  if (format === FORMAT) db.exec(TABLES.map((table) => `SELECT 1 FROM ${table} LIMIT 1;`).join(''));
  return format;
}

/** The system releases SQLite's lock when a process dies, however it dies. It is on a second file so that backups can read the first. */
function lock(file: string, path: string): Database.Database {
  const holder = new Database(`${file}.lock`, { timeout: 500 });
  try {
    holder.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return holder;
  } catch (error) {
    holder.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new Error(
      `Another server is using ${path}. Stop it or choose another file; to run several servers together, use Redis: --store redis://…`,
      { cause: error },
    );
  }
}

/** Leaves the store whole in its one file. SQLite would on closing, but libsql closes only when garbage is next collected. */
function fold(db: Database.Database): void {
  try {
    db.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE');
  } catch {
    // A backup is reading the file, or the disk is full. The log stays beside it for the next start.
  }
}

function migrate(db: Database.Database, format: number): void {
  for (const [from, sql] of MIGRATIONS.entries()) {
    if (from >= format) db.exec(`BEGIN IMMEDIATE; ${sql} PRAGMA user_version = ${from + 1}; COMMIT`);
  }
}

/** An error of the system or of SQLite, as one line with the cause and the cure. */
export function explain(error: unknown, path: string): unknown {
  const code = codeOf(error);
  const because = (cause: string, cure: string, Kind: typeof DamageError = Error): Error =>
    new Kind(`The store ${path} ${cause} (${messageOf(error)}). ${cure}`, { cause: error });
  if (/NOTADB|CORRUPT|CONSTRAINT|^SQLITE_ERROR$/.test(code))
    return because(
      'is damaged or is not a Throwdown store',
      'Restore a backup, or choose another file.',
      DamageError,
    );
  if (/FULL|ENOSPC|EDQUOT/.test(code)) return because('is on a full disk', 'Free some space.');
  if (code.includes('IOERR'))
    return because('cannot be read or written', 'Check that its disk is neither full nor failing.');
  if (code.includes('BUSY')) return because('is locked by another program', 'Close that program.');
  if (code === 'ENOENT') return because('cannot be created', 'Check its path.');
  if (/^E[A-Z]+$|READONLY|CANTOPEN/.test(code))
    return because('cannot be written', 'Choose a place that you may write to, with --store.');
  return error;
}
