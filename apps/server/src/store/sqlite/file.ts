import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { codeOf, DamageError, messageOf } from '../../errors.ts';
import type { Log } from '../../log.ts';
import { FORMAT, newerFormat } from '../format.ts';
import type { Purpose } from '../store.ts';
import { APPLICATION_ID, checkTables, isCurrent, readAsCurrent, upgrade } from './layout.ts';
import { logSync } from './log-sync.ts';

export interface SqliteFile {
  db: Database.Database;
  /** To be called when a game has been written. */
  syncSoon(): void;
  close(): void;
}

/** Opens a store's file in the current format. A file that is refused is left as it was. */
export function openFile(path: string, purpose: Purpose, log: Log): SqliteFile {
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
    check(db, path);
    const isOwner = purpose === 'write' || (purpose === 'edit' && !isCurrent(db));
    if (isOwner) {
      opened.push(lock(file, path));
      db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000');
      upgrade(db, log);
    } else {
      readAsCurrent(db, path);
    }
    return {
      db,
      syncSoon: logSync(file),
      close() {
        if (isOwner && db.open) checkpoint(db);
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

function check(db: Database.Database, path: string): void {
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
  checkTables(db, format);
}

/**
 * Keeps other servers out. The system releases the lock however the process ends. It is held on a second file, so that
 * a backup can still read the store.
 */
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

/**
 * Moves the write-ahead log into the store's file, so that the one file is the whole store. SQLite does that on closing,
 * but libsql puts closing off until garbage is next collected.
 */
function checkpoint(db: Database.Database): void {
  try {
    db.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE');
  } catch {
    // A backup is reading the file, or the disk is full. The log stays beside it for the next start.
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
