import { fetchView, findPin, readLink, readPartyLink, writeLink, writePartyLink } from '@throwdown/client';
import { readPin, ROOM_ID_LENGTH } from '@throwdown/protocol';
import { server } from '../browser/server.ts';
import { roomCodesIn, strayCharacters } from './room-codes.ts';

type Found = { address: string } | { problem: string };

/** Where a typed code or a pasted link leads. The server is asked first, so that a typo can be mended in place. */
export async function findInvite(text: string): Promise<Found> {
  const transfer = /\/transfer#([\w=-]+)/.exec(text)?.[1];
  if (transfer) return { address: `transfer#${transfer}` };

  const party = readPartyLink(text);
  if (party) return { address: writePartyLink(party) };
  const pin = readPin(text.replace(/^\s*pin\b/i, ''));
  if (pin !== null) {
    const found = await findPin(server, pin);
    return found.ok ? { address: writePartyLink({ server, party: found.id }) } : { problem: found.message };
  }

  const link = readLink(text);
  if (link === null) return findCode(roomCodesIn(text));
  if (/#k/.test(text) && link.key === undefined)
    return { problem: 'That private link is cut short. Copy all of it, and paste it again.' };
  // The page may not ask another server anything.
  if (link.server !== server) return { address: writeLink(link) };
  const answer = await fetchView(link);
  if (answer.ok) return { address: writeLink(link) };
  const isMissing = answer.code === 'no-such-room';
  return {
    problem: isMissing ? 'That link leads to no room. It may be mistyped, or have expired.' : answer.message,
  };
}

async function findCode(codes: readonly string[]): Promise<Found> {
  const [likeliest] = codes;
  if (likeliest === undefined)
    return {
      problem: `That is neither a room’s link nor its code, which has ${ROOM_ID_LENGTH} letters and digits. A party’s PIN has 6 digits.`,
    };
  for (const room of codes) {
    const answer = await fetchView({ server, room });
    if (answer.ok) return { address: writeLink({ server, room }) };
    if (answer.code !== 'no-such-room') return { problem: answer.message };
  }
  return {
    problem:
      strayCharacters(likeliest).length > 0
        ? 'No room has that code. Check each character: a code never has 0, 1, I, L or O.'
        : 'No room has that code. Check each character, or ask whether it has expired.',
  };
}
