import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { inProject, scratchFolder } from '../places.ts';
import type { Stage } from '../stage.ts';
import { many } from './many.ts';
import { Table, type Venue } from './table.ts';

export const FEW_ROOMS = 1000;
export const MANY_ROOMS = 100_000;

/** In each of many new rooms, two people sit down, play a round and leave. */
export async function visitRooms(stage: Stage, venue: Venue, rooms: number): Promise<void> {
  await many(rooms, async (index) => {
    stage.say(`${index - (index % 5000)} of ${rooms} rooms played`);
    const table = await Table.open(venue);
    await table.play();
    table.leave();
  });
}

/** A folder with a SQLite store of this many played rooms. Filling one is slow, so it is a copy of one that is kept. */
export async function filledStore(stage: Stage, rooms: number): Promise<string> {
  if (!existsSync(keptStore(rooms))) {
    const server = await stage.start('sqlite');
    await visitRooms(stage, server, rooms);
    await server.stop('SIGTERM');
    keepStore(server.folder, rooms);
  }
  const folder = scratchFolder();
  cpSync(keptStore(rooms), folder, { recursive: true });
  return folder;
}

export function keepStore(folder: string, rooms: number): void {
  rmSync(keptStore(rooms), { recursive: true, force: true });
  renameSync(folder, keptStore(rooms));
}

function keptStore(rooms: number): string {
  return inProject(`bench/data/${rooms}-rooms`);
}
