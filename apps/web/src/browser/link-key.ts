// A private link carries a key in its fragment. Its author knows that key too, so it stays in this tab, and is stored
// only once it has proved to be a player's.
import { clearFragment } from './fragment.ts';
import { recallInTab, rememberInTab } from './storage.ts';

/** Moves a link's key from the address bar to the tab. */
export function takeLinkKey(key: string): void {
  clearFragment();
  rememberInTab('key', key);
}

export function linkKey(): string | undefined {
  return recallInTab('key') as string | undefined;
}

/** False if this tab had none. */
export function forgetLinkKey(): boolean {
  const had = linkKey() !== undefined;
  rememberInTab('key', undefined);
  return had;
}
