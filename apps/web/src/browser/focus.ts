/**
 * When the focused control leaves the page, focus goes to the screen's `data-landing` element. That is never
 * a button, so a key that is pressed twice does nothing unseen.
 */
export function keepFocus(): void {
  let focused: Node | null = null;
  addEventListener('focusin', ({ target }) => (focused = target as Node));
  new MutationObserver(() => {
    if (focused?.isConnected || document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('[data-landing]')?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
