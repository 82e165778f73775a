/** Calls `fetchLatest` now, every so often while the page is in view, and when it or the network comes back. */
export function poll(everyMs: number, fetchLatest: () => Promise<void>): () => void {
  const refresh = (): void => {
    if (!document.hidden) void fetchLatest();
  };
  const timer = setInterval(refresh, everyMs);
  document.addEventListener('visibilitychange', refresh);
  addEventListener('online', refresh);
  refresh();
  return () => {
    clearInterval(timer);
    removeEventListener('online', refresh);
    document.removeEventListener('visibilitychange', refresh);
  };
}
