import { refuse } from '@throwdown/protocol';
import type { FullNewParty } from '@throwdown/protocol/parse';
import type { Engine } from '../../engine/engine.ts';
import type { Kind } from '../../engine/kind.ts';
import { hashKey } from '../../keys.ts';
import { whenDue } from './advance.ts';
import { decide, type PartyRequest } from './decide.ts';
import { partyAtFirst, type Party } from './party.ts';
import { STORED_PARTY } from './stored.ts';

export type Parties = Engine<Party, PartyRequest>;

/** Picks one person out of many, by a knockout of bouts or by rounds in which all throw at once. */
export const PARTY_KIND: Kind<Party, PartyRequest> = {
  ...STORED_PARTY,
  notFound: refuse(
    'no-such-room',
    'There is no such party. The link may be wrong, or the party may have expired.',
    'no-such-party',
  ),
  decide,
  whenDue,
  // Loading one is applying its whole log, and its bouts report to it one by one.
  idleMs: 120_000,
  isPlayed: ({ status }) => status.kind !== 'gathering',
};

/** A party that has not been stored yet. */
export function newParty(drawn: { id: string; pin: string; seed: string }, asked: FullNewParty): Party {
  const { key, title = null, style, picks, ...settings } = asked;
  const unstored = { version: 0, changedAt: 0, expiresAt: 0, events: 0 };
  return partyAtFirst({ ...drawn, ...unstored, hostKeyHash: hashKey(key), title, style, picks, settings });
}
