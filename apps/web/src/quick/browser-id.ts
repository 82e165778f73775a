import { newKey } from '@throwdown/client';
import { isKey } from '@throwdown/protocol';
import { recall, remember } from '../browser/storage.ts';

/** The same in all of this browser's tabs, so that quick match never pairs two of them. */
export function browserId(): string {
  const kept = recall('browser');
  const id = typeof kept === 'string' && isKey(kept) ? kept : newKey();
  remember('browser', id);
  return id;
}
