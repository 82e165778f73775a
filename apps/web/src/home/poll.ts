/** Calls `fetchLatest` now, every so often while the page is in view, and when it comes back into view. */
export function poll(everyMs: number, fetchLatest: () => Promise<void>): () => void {
  const refresh = (): void => {
    if (!document.hidden) void fetchLatest();
  };
  const timer = setInterval(refresh, everyMs);
  document.addEventListener('visibilitychange', refresh);
  refresh();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', refresh);
  };
}
