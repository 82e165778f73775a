import { newKey, type Link } from '@throwdown/client';
import { isKey } from '@throwdown/protocol';
import type { Seat } from '@throwdown/rules';
import { forgetLinkKey, linkKey, takeLinkKey } from './link-key.ts';
import { forget, namesAfter, recall, recallInTab, remember, rememberInTab } from './storage.ts';

/** This browser's secret key for one room, and the seat that it holds. */
export interface Ticket {
  key: string;
  /** Null until the key is known to hold a seat. */
  seat: Seat | null;
}

interface KeptTicket extends Ticket {
  room: string;
  usedAt: number;
  /** Present if the key came by a transfer link, and has not yet proved to hold its seat. */
  unproven?: true;
}

export interface SeatedTicket extends KeptTicket {
  seat: Seat;
}

export function keptTicket(room: string): KeptTicket | null {
  const kept = recall(`room:${room}`) as Partial<KeptTicket> | null | undefined;
  if (typeof kept?.key !== 'string' || !isKey(kept.key)) return null;
  return { room, key: kept.key, seat: kept.seat ?? null, usedAt: kept.usedAt ?? 0, unproven: kept.unproven };
}

/** The rooms in which this browser has a seat, the last used first. */
export function seatedTickets(): SeatedTicket[] {
  return namesAfter('room:')
    .flatMap((room) => keptTicket(room) ?? [])
    .filter((ticket): ticket is SeatedTicket => ticket.seat !== null)
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** False if other pages will not find the ticket. A seat's key is never given up for another key. */
export function keepTicket(room: string, ticket: Ticket): boolean {
  const kept = keptTicket(room);
  if (kept !== null && kept.seat !== null && !kept.unproven && kept.key !== ticket.key) return false;
  return remember(`room:${room}`, { ...ticket, usedAt: Date.now() });
}

/** Keeps a ticket from another device, unless this browser has a seat in that room. False if it could not be stored. */
export function addTicket({ room, key, seat, usedAt }: SeatedTicket): boolean {
  const kept = keptTicket(room);
  if (kept !== null && kept.seat !== null) return true;
  return remember(`room:${room}`, { key, seat, usedAt, unproven: true });
}

/** Takes a room off "My games". The key stays, in case the room comes back with a restored store. */
export function forgetSeat(room: string): void {
  remember(`room:${room}`, { ...keptTicket(room), seat: null });
  forget(`seen:${room}`);
  forget(`missing:${room}`);
}

/** The ticket that this tab enters with. A visitor gets a key before sitting, so a lost reply cannot lose the seat. */
export function ticketFor({ room, key: given }: Link): Ticket {
  if (given !== undefined) takeLinkKey(given);
  const kept = keptTicket(room);
  if (kept?.unproven && linkKey() === undefined) {
    takeLinkKey(kept.key);
    rememberInTab('unproven', room);
  }
  const fromLink = linkKey();
  const key = fromLink ?? kept?.key ?? newKey();
  const ticket = { key, seat: key === kept?.key ? kept.seat : null };
  // A link's key is kept only once it has proved to hold a seat.
  if (fromLink === undefined) keepTicket(room, ticket);
  return ticket;
}

/** Forgets the key that this tab had from a link. False if it had none. */
export function dropLinkKey(): boolean {
  const unproven = recallInTab('unproven');
  if (typeof unproven === 'string' && keptTicket(unproven)?.unproven) forget(`room:${unproven}`);
  return forgetLinkKey();
}
