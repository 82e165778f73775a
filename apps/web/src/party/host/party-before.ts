import { recall, remember } from '../../browser/storage.ts';

/** The party from which this browser started `party`, if it did. */
export function partyBefore(party: string): string | null {
  const before = recall(`party-before:${party}`);
  return typeof before === 'string' ? before : null;
}

export function notePartyBefore(party: string, before: string): void {
  remember(`party-before:${party}`, before);
}
