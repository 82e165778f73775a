/** A server's clock that moves only when a test says so. */
export function manualClock(start = Date.now()) {
  let now = start;
  const timers = new Set();
  return {
    now: () => now,
    after(ms, task) {
      const timer = { at: now + ms, task };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Lets time pass with the servers up: each timer on the way fires on time, and is waited for. */
    async advance(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        await next.task();
      }
      now = end;
    },
    /** Fires the timers of the next `ms` early, with no time passing. */
    async hurry(ms) {
      for (const timer of [...timers].filter(({ at }) => at <= now + ms)) {
        if (timers.delete(timer)) await timer.task();
      }
    },
    /** Lets time pass with no timer firing, as when the machine is off or asleep. */
    jump(ms) {
      now += ms;
    },
  };
}
