import { open } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';

const DELAY_MS = 500;

/**
 * Gives a function to call after a commit, which soon has the write-ahead log synced to disk, off the event loop.
 * That bounds what a power cut can cost, and leaves little for a checkpoint to sync while every game waits.
 */
export function logSync(file: string): () => void {
  let isDue = false;
  const sync = async (): Promise<void> => {
    await setTimeout(DELAY_MS, null, { ref: false });
    isDue = false;
    // Closing a file drops the process's locks on it, but SQLite holds none on its log.
    const log = await open(`${file}-wal`, 'r+');
    await log.datasync().finally(() => log.close());
  };
  return () => {
    if (isDue) return;
    isDue = true;
    // The store may have closed. A disk that fails shows in the next commit or checkpoint.
    sync().catch(() => undefined);
  };
}
