import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 1000);
  return () => clearInterval(timer);
});

/** `Date.now()`, for markup that is to be drawn again every second. */
export function now(): number {
  subscribe();
  return Date.now();
}
