const DOUBLE_TAP_MS = 500;

/** The key that was pressed as a shortcut, in lower case. Null while somebody types, or a dialog is open. */
export function shortcutOf(event: KeyboardEvent): string | null {
  const { key, code, target } = event;
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return null;
  if (document.querySelector('dialog[open]')) return null;
  if (target instanceof Element && target.matches('input:not([type=checkbox]), select, textarea'))
    return null;
  // On a keyboard without Latin letters, use the letter that a US keyboard has in that position.
  return (/^[^ -~]$/.test(key) ? code.replace('Key', '') : key).toLowerCase();
}

/** Makes a test for clicks to ignore: the second tap of a double tap whose first tap was already handled, or
 * landed on the previous screen. */
export function doubleTapTest(): (event: MouseEvent) => boolean {
  let since = performance.now();
  return ({ detail }) => {
    const isSecondTap = detail > 1 && performance.now() - since < DOUBLE_TAP_MS;
    if (!isSecondTap) since = performance.now();
    return isSecondTap;
  };
}
