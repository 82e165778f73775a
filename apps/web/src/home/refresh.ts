/** Calls `fetchNews` now, every so often while the page is in view, and when it comes back into view. */
export function keepFresh(everyMs: number, fetchNews: () => Promise<void>): () => void {
  const refresh = (): void => {
    if (!document.hidden) void fetchNews();
  };
  const timer = setInterval(refresh, everyMs);
  document.addEventListener('visibilitychange', refresh);
  refresh();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', refresh);
  };
}
