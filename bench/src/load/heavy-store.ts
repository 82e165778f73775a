// Playing a million rounds would take minutes, so one room of each sort is played and its rows are copied.
import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { secureRandom } from '../../../apps/server/src/random.ts';
import type { Room } from '../contender.ts';
import { scratchFolder } from '../places.ts';
import type { Stage } from '../stage.ts';
import { post } from './http.ts';
import { many } from './many.ts';
import { playAll } from './rush.ts';
import { Table } from './table.ts';

export const [LONG_ROUNDS, ORACLE_ROUNDS] = [10_000, 1000];

const HOUR_MS = 3_600_000;

export const TOMORROW = Date.now() + 24 * HOUR_MS;

/** A SQLite store that no server is using, with the rooms that the heavy jobs are about. */
export interface HeavyStore {
  folder: string;
  /** The id of a room of `LONG_ROUNDS`. */
  long: string;
  /** The id of one of 20 listed rooms that are being played. */
  listed: string;
  /** Each has had `ORACLE_ROUNDS` against Oracle. */
  oracleRooms: Room[];
}

export async function heavyStore(stage: Stage): Promise<HeavyStore> {
  const server = await stage.start('sqlite');
  const [long, oracle] = [await Table.open(server), await Table.open(server, 'adaptive')];
  await Promise.all([
    playAll([long], 'together', (played) => played < LONG_ROUNDS),
    playAll([oracle], 'together', (played) => played < ORACLE_ROUNDS),
  ]);
  for (const table of [long, oracle]) table.leave();
  const oracleRooms = await many(100, () => server.openRoom(server.url, 'adaptive'));
  const asked = { name: 'Ada', key: randomUUID(), opponent: 'random', listed: true };
  const [listed] = await many(20, () => post<{ id: string }>(`${server.url}/api/rooms`, asked));
  await server.stop('SIGTERM');

  const ids = oracleRooms.map(({ id }) => `'${id}'`).join();
  query(
    server.folder,
    `UPDATE games SET (version, head) =
       (SELECT version, json_set(head, '$.id', games.id, '$.seats', games.head -> '$.seats') FROM games AS played WHERE id = '${oracle.id}')
       WHERE id IN (${ids})`,
    `INSERT INTO records SELECT copy.kind, copy.id, log, position, record FROM games AS copy CROSS JOIN records
       WHERE copy.id IN (${ids}) AND records.id = '${oracle.id}'`,
  );
  return { folder: server.folder, long: long.id, listed: listed?.id ?? '', oracleRooms };
}

export function copyOf({ folder }: { folder: string }): string {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** Adds copies of a room, whose ids are `mark` and then random. No real id has a 0. A listed one's were last played an hour ago. */
export function addCopies(folder: string, id: string, count: number, mark: string, expiresAt: number): void {
  const ids = Array.from({ length: count }, () => mark + secureRandom.id().slice(mark.length));
  const copies = `WITH copies(copy) AS (SELECT value FROM json_each('${JSON.stringify(ids)}'))`;
  query(
    folder,
    `${copies} INSERT INTO games SELECT kind, copy, version, ${expiresAt}, NULL, live_at - ${HOUR_MS},
       json_set(head, '$.id', copy, '$.expiresAt', ${expiresAt}) FROM copies CROSS JOIN games WHERE id = '${id}'`,
    `${copies} INSERT INTO records SELECT kind, copy, log, position, record FROM copies CROSS JOIN records WHERE id = '${id}'`,
  );
}

export function countCopies(folder: string, mark: string): number {
  const db = new Database(storeIn(folder), { timeout: 2000 });
  const [count] = db.prepare(`SELECT count(*) FROM games WHERE id GLOB '${mark}*'`).raw().get() as [number];
  db.close();
  return count;
}

export function storeIn(folder: string): string {
  return join(folder, 'throwdown.db');
}

function query(folder: string, ...statements: string[]): void {
  const db = new Database(storeIn(folder));
  db.exec(`BEGIN; ${statements.join(';')}; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`);
  db.close();
}
