const DOUBLE_TAP_MS = 500;

/** The key that was pressed as a shortcut, in lower case. Null while somebody types, or a dialog is open. */
export function shortcutOf(event: KeyboardEvent): string | null {
  const { key, code, target } = event;
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return null;
  if (document.querySelector('dialog[open]')) return null;
  if (target instanceof Element && target.matches('input:not([type=checkbox]), select, textarea'))
    return null;
  // On a keyboard without Latin letters, the key's place stands for its letter.
  return (/^[^ -~]$/.test(key) ? code.replace('Key', '') : key).toLowerCase();
}

/** Tells the second half of a double tap, whose first half was aimed at what was there before, or has been taken. */
export function strayTapTest(): (event: MouseEvent) => boolean {
  let since = performance.now();
  return ({ detail }) => {
    const isStray = detail > 1 && performance.now() - since < DOUBLE_TAP_MS;
    if (!isStray) since = performance.now();
    return isStray;
  };
}
