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

/** For controls that have just appeared: tells the second half of a double tap that was aimed at what was there. */
export function strayTapTest(): (event: MouseEvent) => boolean {
  const appearedAt = performance.now();
  return ({ detail }) => detail > 1 && performance.now() - appearedAt < DOUBLE_TAP_MS;
}
