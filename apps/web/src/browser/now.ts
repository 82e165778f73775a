import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 200;

/** Whatever calls this is drawn again on each tick. The timer runs only while something does. */
export const followTicks = createSubscriber((tick) => {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
});

/** `Date.now()`, for markup that is to keep up with it. */
export function now(): number {
  followTicks();
  return Date.now();
}
