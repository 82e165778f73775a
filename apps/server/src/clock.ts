/** Time and timers. Tests pass in one that they control, which waits for any promise that a task returns. */
export interface Clock {
  now(): number;
  /** Runs `task` later, unless the returned function is called first. */
  after(ms: number, task: () => unknown): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  after(ms, task) {
    const timer = setTimeout(() => void task(), ms);
    return () => clearTimeout(timer);
  },
};

/** Runs `task` again and again, `ms` after it last finished, until the returned function is called. */
export function repeat(clock: Clock, ms: number, task: () => Promise<unknown>, firstMs = ms): () => void {
  let stopped = false;
  const run = async (): Promise<void> => {
    await task();
    if (!stopped) cancel = clock.after(ms, run);
  };
  let cancel = clock.after(firstMs, run);
  return () => {
    stopped = true;
    cancel();
  };
}

/** A time during which nobody could move. */
export interface Outage {
  from: number;
  to: number;
}

/** Time as a decision sees it. */
export interface Time {
  now: number;
  /** In the order in which they ended. */
  outages: readonly Outage[];
}
