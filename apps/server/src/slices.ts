// All heavy work waits in this one queue: a bot's relearning, a long log, the sweep, a copy. It belongs to the process,
// as the event loop does.

/** A slice takes a few milliseconds at the most. */
const SLICES_PER_TURN = 4;

const waiting: (() => void)[] = [];

/**
 * Resolves when a long job may do its next slice of work. Jobs take turns, and only a few slices run in one turn of the
 * event loop, so more jobs make each other slower and not a move.
 */
export function nextSlice(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(runSlices);
  });
}

/** Runs `task` for each item, `size` of them in one slice. The first slice does not wait. */
export async function mapInSlices<Item, Result>(
  items: readonly Item[],
  size: number,
  task: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < items.length) {
    if (results.length > 0) await nextSlice();
    results.push(...(await Promise.all(items.slice(results.length, results.length + size).map(task))));
  }
  return results;
}

function runSlices(): void {
  for (const resume of waiting.splice(0, SLICES_PER_TURN)) resume();
  if (waiting.length > 0) setImmediate(runSlices);
}
