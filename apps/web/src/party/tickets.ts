import { TicketStore } from '../browser/ticket-store.ts';

/** `isMember` says whether the key is known to be the host's or an entrant's. */
export const partyTickets = new TicketStore<{ isMember: boolean }, { isMember: true }>(
  'party',
  { isMember: false },
  (place): place is { isMember: true } => place.isMember,
);
