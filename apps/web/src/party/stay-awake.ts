/** Keeps the screen on until the returned function is called. Browsers allow it only over HTTPS and on localhost. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // A browser lets go of the lock whenever the page is hidden, and refuses it when the battery is low.
  const request = (): void => {
    if (!document.hidden && 'wakeLock' in navigator) lock = navigator.wakeLock.request().catch(() => null);
  };
  document.addEventListener('visibilitychange', request);
  request();
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
