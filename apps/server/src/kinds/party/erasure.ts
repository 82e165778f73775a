// Taking a name out of a party, and the party out of the store.
import { ANONYMOUS } from '@throwdown/protocol';
import type { Step } from '../../engine/kind.ts';
import { entry } from '../../store/games.ts';
import type { GameRef, Store } from '../../store/store.ts';
import { STORED_ROOM } from '../match/stored.ts';
import { apply } from './apply.ts';
import { EVENTS } from './events.ts';
import { boutRooms } from './knockout.ts';
import type { Party } from './party.ts';
import { pinOf } from './stored-pin.ts';

/** Overwrites the record of each entry that a key has made, so that the name is in no later backup. Null if none has one. */
export function anonymise(party: Party, keyHash: string): Step<Party> | null {
  const named = party.entrants.filter((each) => each.keyHash === keyHash && each.name !== ANONYMOUS);
  if (named.length === 0) return null;
  const events = named.map(({ id }) => ({ type: 'anonymised', entrant: id }) as const);
  const erased = entry(EVENTS, { type: 'entered', keyHash, name: ANONYMOUS });
  return {
    game: events.reduce(apply, party),
    entries: [
      ...events.map((event) => entry(EVENTS, event)),
      ...named.map(({ enteredAt }) => ({ ...erased, replaces: enteredAt })),
    ],
  };
}

/** A party's bouts, and its PIN unless another party has that by now. */
export async function partsOf(party: Party, store: Store): Promise<GameRef[]> {
  return [...boutRooms(party).map((id) => ({ kind: STORED_ROOM.name, id })), ...(await pinOf(party, store))];
}
