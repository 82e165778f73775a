import { PARTY_STYLES } from '@throwdown/protocol';
import { flag, ordinal, text, wholeNumber } from '@throwdown/protocol/schemas';
import * as v from 'valibot';
import { GAME_FIELDS, logSlices, parseStored, type StoredKind } from '../../store/games.ts';
import { rulesChoice } from '../match/schema.ts';
import { deadlineOf } from './advance.ts';
import { apply } from './apply.ts';
import { nextCheck } from './bouts.ts';
import { partsOf } from './erasure.ts';
import { EVENTS } from './events.ts';
import { partyAtFirst, type Party, type PartyHead } from './party.ts';

const HEAD = v.object({
  ...GAME_FIELDS,
  hostKeyHash: text,
  seed: text,
  pin: text,
  title: v.nullable(text),
  style: v.picklist(PARTY_STYLES),
  picks: v.picklist(['winner', 'loser']),
  settings: v.object({
    ...rulesChoice,
    wins: ordinal,
    moveSeconds: ordinal,
    breakSeconds: wholeNumber(0),
    madeUpNames: flag,
    language: v.optional(text),
  }),
  events: wholeNumber(0),
  isUnlisted: v.optional(v.literal(true)),
});

const HEAD_FIELDS = Object.keys(HEAD.entries) as (keyof PartyHead)[];

export const STORED_PARTY: StoredKind<Party> = {
  name: 'party',
  logs: [EVENTS],
  headOf: (party) => JSON.stringify(Object.fromEntries(HEAD_FIELDS.map((field) => [field, party[field]]))),
  versionOf: (id, head) => parseStored(HEAD, head, `Party ${id}`).version,
  async restore(id, stored, store, earlier) {
    const head: PartyHead = parseStored(HEAD, stored, `Party ${id}`);
    if (earlier?.version === head.version) return earlier;
    let party = earlier !== null && earlier.version < head.version ? earlier : partyAtFirst(head);
    for await (const events of logSlices(store, { kind: 'party', id }, EVENTS, party.events, head.events))
      party = events.reduce(apply, party);
    return { ...party, ...head };
  },
  dueAt: deadlineOf,
  checkAt: nextCheck,
  partsOf,
};
