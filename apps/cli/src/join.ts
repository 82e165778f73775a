import { readPartyLink } from '@throwdown/client';
import { readPin } from '@throwdown/protocol';
import type { PlayerFlags } from './online/commands.ts';
import { joinRoom } from './online/join-room.ts';
import { joinParty, joinPartyByPin } from './party/join-party.ts';

/** `throwdown join`, for whatever the link or the PIN names. */
export function join(pasted: string, pin: string, flags: PlayerFlags): Promise<void> {
  if (pin !== '') return joinPartyByPin(pasted, pin, flags);
  const party = readPartyLink(pasted);
  if (party !== null) return joinParty(party, flags);
  if (readPin(pasted) !== null)
    throw new Error("A PIN needs its server's address before it, such as localhost:3000 123456.");
  return joinRoom(pasted, flags);
}
