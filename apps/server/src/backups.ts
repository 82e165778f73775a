import { STORED_KINDS } from './kinds/index.ts';
import * as backup from './store/backup.ts';

export interface Copied {
  rooms: number;
  /** Left out if there were none. */
  parties?: number;
  /** The ids of those that could not be read, and were left out. */
  damaged: string[];
}

/** Copies a store, which may be in use, into a new file. */
export async function backUp(store: string, file: string): Promise<Copied> {
  return summarise(await backup.backUp(STORED_KINDS, store, file));
}

/** Copies a backup into a store that has no games. */
export async function restore(file: string, store: string): Promise<Copied> {
  return summarise(await backup.copyStore(STORED_KINDS, file, store));
}

function summarise({ counts, damaged }: backup.Copied): Copied {
  return { rooms: counts.room ?? 0, ...(counts.party && { parties: counts.party }), damaged };
}
