import { newKey, type PartyLink } from '@throwdown/client';
import { isKey } from '@throwdown/protocol';
import { forgetLinkKey, linkKey, takeLinkKey } from '../browser/link-key.ts';
import { forget, namesAfter, recall, remember } from '../browser/storage.ts';

/** This browser's secret key for one party. */
export interface PartyTicket {
  party: string;
  key: string;
  /** Whether the key is known to be the host's or an entrant's. */
  isMember: boolean;
  usedAt: number;
  /** Present if the key came by a transfer link, and has not yet proved to be a member's. */
  unproven?: true;
}

export function keptPartyTicket(party: string): PartyTicket | null {
  const kept = recall(`party:${party}`) as Partial<PartyTicket> | null | undefined;
  if (typeof kept?.key !== 'string' || !isKey(kept.key)) return null;
  return {
    party,
    key: kept.key,
    isMember: kept.isMember === true,
    usedAt: kept.usedAt ?? 0,
    unproven: kept.unproven,
  };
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
  if (kept?.isMember && !kept.unproven && kept.key !== key) return false;
  return remember(`party:${party}`, { key, isMember, usedAt: Date.now() });
}

/** Keeps a ticket from another device, unless this browser is in that party. False if it could not be stored. */
export function addPartyTicket({ party, key, usedAt }: Omit<PartyTicket, 'isMember'>): boolean {
  if (keptPartyTicket(party)?.isMember) return true;
  return remember(`party:${party}`, { key, isMember: true, usedAt, unproven: true });
}

/** Forgets a key that is nobody's in the party and that came by a link, whose author knows it. False if there was none. */
export function dropGivenKey(party: string): boolean {
  const isUnproven = keptPartyTicket(party)?.unproven === true;
  if (isUnproven) forget(`party:${party}`);
  return forgetLinkKey() || isUnproven;
}

/** The key that this tab comes with. A visitor gets one before entering, so a lost reply cannot lose their place. */
export function partyKeyFor({ party, key: given }: PartyLink): string {
  if (given !== undefined) takeLinkKey(given);
  // A link's key is kept only once it has proved to be a member's.
  const known = linkKey() ?? keptPartyTicket(party)?.key;
  if (known !== undefined) return known;
  const key = newKey();
  keepPartyTicket(party, key, false);
  return key;
}
