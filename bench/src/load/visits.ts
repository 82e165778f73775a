import type { Stage } from '../stage.ts';
import { addCopies, copyOf, TOMORROW } from './heavy-store.ts';
import { many } from './many.ts';
import { Table, type Venue } from './table.ts';

const [FEW_ROOMS, MANY_ROOMS] = [1000, 100_000];

/** In each of many new rooms, two people sit down, play a round and leave. Resolves with the rooms' ids. */
export function visitRooms(stage: Stage, venue: Venue, rooms: number): Promise<string[]> {
  return many(rooms, async (index) => {
    stage.say(`${index - (index % 5000)} of ${rooms} rooms played`);
    const table = await Table.open(venue);
    await table.play();
    table.leave();
    return table.id;
  });
}

/** The folders of two SQLite stores: one of played rooms, and one that copies make a hundred times as large. */
export async function filledStores(stage: Stage): Promise<{ small: string; large: string }> {
  const server = await stage.start('sqlite');
  const [played = ''] = await visitRooms(stage, server, FEW_ROOMS);
  await server.stop('SIGTERM');
  const large = copyOf(server);
  addCopies(large, played, MANY_ROOMS - FEW_ROOMS, '', TOMORROW);
  return { small: server.folder, large };
}
