import { builtInRules } from '@throwdown/protocol/schemas';
import type { RulesName } from '@throwdown/rules';
import * as v from 'valibot';
import type { Note } from '../store/note.ts';

/** Somebody who has not answered for this long is not paired, and a dead server's seekers drop out. */
const SILENCE_MS = 2000;

/** How long a pairing stands, for each seeker's own server to pass it on. */
const PAIRING_MS = 10_000;

export interface Seeker {
  keyHash: string;
  name: string;
  rules: RulesName;
  browser: string;
  /** The server that holds the seeker's connection. */
  server: string;
  since: number;
  /** The latest time at which the seeker is known to have been there. */
  seenAt: number;
}

export interface Pairing {
  room: string;
  at: number;
  seekers: [Seeker, Seeker];
}

/** Everybody who is looking for a quick match, on any server. */
export interface Queue {
  waiting: Seeker[];
  pairings: Pairing[];
}

const [text, time] = [v.string(), v.number()];
const seeker = v.object({
  keyHash: text,
  name: text,
  rules: builtInRules,
  browser: text,
  server: text,
  since: time,
  seenAt: time,
});

export const QUEUE: Note<Queue> = {
  name: 'quick-match',
  schema: v.object({
    waiting: v.array(seeker),
    pairings: v.array(v.object({ room: text, at: time, seekers: v.strictTuple([seeker, seeker]) })),
  }),
  blank: { waiting: [], pairings: [] },
};

/** Replaces `server`'s seekers with `own`, and pairs whom it can, those who have waited longest first. */
export function pairUp(
  queue: Queue,
  server: string,
  own: readonly Seeker[],
  now: number,
  newRoomId: () => string,
): Queue {
  const pairings = queue.pairings.filter(({ at }) => now - at < PAIRING_MS);
  const placed = new Set(pairings.flatMap(({ seekers }) => seekers.map(({ keyHash }) => keyHash)));
  const seekers = [...queue.waiting.filter((other) => other.server !== server), ...own]
    .filter(({ seenAt }) => now - seenAt < SILENCE_MS)
    .sort((a, b) => a.since - b.since);

  const waiting: Seeker[] = [];
  for (const newcomer of seekers) {
    if (placed.has(newcomer.keyHash)) continue;
    placed.add(newcomer.keyHash);
    const partner = waiting.find((earlier) => suits(earlier, newcomer));
    if (partner === undefined) {
      waiting.push(newcomer);
    } else {
      waiting.splice(waiting.indexOf(partner), 1);
      pairings.push({ room: newRoomId(), at: now, seekers: [partner, newcomer] });
    }
  }
  return { waiting, pairings };
}

/** The earlier one must have answered since the newcomer arrived: a phone can leave without a word. */
function suits(earlier: Seeker, newcomer: Seeker): boolean {
  return (
    earlier.rules === newcomer.rules &&
    earlier.browser !== newcomer.browser &&
    earlier.seenAt > newcomer.since
  );
}
