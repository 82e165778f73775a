import { readPin, refuse, type Answer, type NewParty, type Party, type View } from '@throwdown/protocol';
import { request } from './http.ts';
import type { PartyAddress } from './link.ts';

/** Makes a party, with the holder of `key` as its host. */
export function createParty(server: string, party: NewParty): Promise<Answer<{ id: string; pin: string }>> {
  return request(server, '/api/parties', ({ id, pin }: { id: string; pin: string }) => ({ id, pin }), party);
}

/** The whole party, with every entrant and every result. An entrant needs only `followParty`. */
export function fetchParty({ server, party }: PartyAddress): Promise<Answer<{ party: Party }>> {
  return request(server, `/api/parties/${encodeURIComponent(party)}`, (party: Party) => ({ party }));
}

/** The rooms of up to 32 of the bouts that are being played, from the `from`th place in their stage on. */
export function fetchBouts(
  { server, party }: PartyAddress,
  { from = 0 }: { from?: number } = {},
): Promise<Answer<{ views: View[] }>> {
  const path = `/api/parties/${encodeURIComponent(party)}/bouts?from=${from}`;
  return request(server, path, ({ views }: { views: View[] }) => ({ views }));
}

/** The id of the party that is gathering under a PIN, which may be typed with spaces or a dash. */
export async function findPin(server: string, typed: string): Promise<Answer<{ id: string }>> {
  const pin = readPin(typed);
  if (pin === null) return refuse('invalid', 'A PIN has six digits.');
  return request(server, `/api/pins/${pin}`, ({ id }: { id: string }) => ({ id }));
}
