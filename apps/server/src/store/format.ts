import type { Log } from '../log.ts';

/** The version of what is stored: each kind's JSON, and each store's layout around it. */
export const FORMAT = 2;

export function newerFormat(store: string, format: number): Error {
  return new Error(
    `${store} has format ${format}, and this version of Throwdown knows only up to ${FORMAT}. Upgrade Throwdown to open it.`,
  );
}

/**
 * Whether a room of format 1, which stored no due times, has to go into the index of them. A head of format 1 is
 * also one of format 2, so an upgrade rewrites none, and carries a damaged one over as it is.
 */
export function hasRunningClock(head: string): boolean {
  return head.includes('"lock":{') && !head.includes('"moveSeconds":null');
}

const PROGRESS_MS = 2000;

/** Announces an upgrade, and returns a function to call with each batch of rooms, which reports progress. */
export function reportUpgrade(log: Log, total: number | null): (rooms: number) => void {
  log.warn(`Upgrading the store to format ${FORMAT}. If this is interrupted, it goes on at the next start.`);
  let done = 0;
  let reportedAt = performance.now();
  return (rooms) => {
    done += rooms;
    if (done !== total && performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    log.warn(`Upgraded ${done}${total === null ? '' : ` of ${total}`} rooms.`);
  };
}
