/**
 * Makes a task that must not reject run one at a time. Each call is answered by a run that begins after it,
 * and all who call during one run share the next.
 */
export function coalesce<T>(task: () => Promise<T>): () => Promise<T> {
  let latest: Promise<unknown> = Promise.resolve();
  let waiting: Promise<T> | null = null;
  return () => {
    if (waiting === null) {
      waiting = latest.then(() => {
        waiting = null;
        return task();
      });
      latest = waiting;
    }
    return waiting;
  };
}
