import { newKey, type PartyLink } from '@throwdown/client';
import { isKey } from '@throwdown/protocol';
import { namesAfter, recall, recallInTab, remember, rememberInTab } from '../browser/storage.ts';

/** This browser's secret key for one party. */
export interface PartyTicket {
  party: string;
  key: string;
  /** Whether the key is known to be the host's or an entrant's. */
  isMember: boolean;
  usedAt: number;
}

export function keptPartyTicket(party: string): PartyTicket | null {
  const kept = recall(`party:${party}`) as Partial<PartyTicket> | null | undefined;
  if (typeof kept?.key !== 'string' || !isKey(kept.key)) return null;
  return { party, key: kept.key, isMember: kept.isMember === true, usedAt: kept.usedAt ?? 0 };
}

/** The parties that this browser hosts or has entered, the last used first. */
export function partyTickets(): PartyTicket[] {
  return namesAfter('party:')
    .flatMap((party) => keptPartyTicket(party) ?? [])
    .filter(({ isMember }) => isMember)
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** False if other pages will not find the ticket. A member's key is never given up for another key. */
export function keepPartyTicket(party: string, key: string, isMember = true): boolean {
  const kept = keptPartyTicket(party);
  if (kept?.isMember && kept.key !== key) return false;
  return remember(`party:${party}`, { key, isMember, usedAt: Date.now() });
}

/** The key that this tab comes with. A visitor gets one before entering, so a lost reply cannot lose their place. */
export function partyKeyFor({ party, key: given }: PartyLink): string {
  if (given !== undefined) {
    history.replaceState(history.state, '', location.pathname + location.search);
    rememberInTab('key', given);
  }
  // A link's key is kept only once it has proved to be a member's.
  const known = (recallInTab('key') as string | undefined) ?? keptPartyTicket(party)?.key;
  if (known !== undefined) return known;
  const key = newKey();
  keepPartyTicket(party, key, false);
  return key;
}
