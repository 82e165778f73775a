import { PARTY_STYLES } from '@throwdown/protocol';
import { flag, ordinal, text, wholeNumber } from '@throwdown/protocol/schemas';
import * as v from 'valibot';
import { GAME_FIELDS, parseStored, readLog, type StoredKind } from '../../store/games.ts';
import { rulesChoice } from '../match/schema.ts';
import { deadlineOf } from './advance.ts';
import { apply } from './apply.ts';
import { nextCheck } from './bouts.ts';
import { EVENTS } from './events.ts';
import { partyAtFirst, type Party, type PartyHead } from './party.ts';

const HEAD: v.GenericSchema<unknown, PartyHead> = v.object({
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
});

export const STORED_PARTY: StoredKind<Party> = {
  name: 'party',
  logs: [EVENTS],
  headOf({
    id,
    version,
    changedAt,
    expiresAt,
    hostKeyHash,
    seed,
    pin,
    title,
    style,
    picks,
    settings,
    events,
  }): PartyHead {
    return {
      id,
      version,
      changedAt,
      expiresAt,
      hostKeyHash,
      seed,
      pin,
      title,
      style,
      picks,
      settings,
      events,
    };
  },
  async restore(id, stored, store, earlier) {
    const head = parseStored(HEAD, stored, `Party ${id}`);
    if (earlier?.version === head.version) return earlier;
    const start = earlier !== null && earlier.version < head.version ? earlier : partyAtFirst(head);
    const events = await readLog(store, { kind: 'party', id }, EVENTS, start.events, head.events);
    return { ...events.reduce(apply, start), ...head };
  },
  dueAt: deadlineOf,
  checkAt: nextCheck,
};
