import { untrack } from 'svelte';

/** Long enough to see how the last round came out. */
const LINGER_MS = 3000;

/** A value that changes a little after `source` does, unless `isUrgent` says that it must not wait. */
export function lingering<T>(
  source: () => T,
  isUrgent: (shown: T) => boolean = () => false,
): { readonly current: T } {
  const latest = $derived(source());
  let shown = $state.raw(untrack(source));

  $effect(() => {
    const next = latest;
    if (next === shown) return;
    const timer = setTimeout(() => (shown = next), isUrgent(shown) ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  });

  return {
    get current() {
      return shown;
    },
  };
}
