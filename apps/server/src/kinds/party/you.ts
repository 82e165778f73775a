import { isDeepStrictEqual } from 'node:util';
import type { PartyYou } from '@throwdown/protocol';
import { roundNumber } from './all-at-once.ts';
import { currentBouts, latestBout } from './knockout.ts';
import { labelOf, named } from './labels.ts';
import { entrantById, entrantByKey, type Bout, type Entrant, type Party } from './party.ts';

const ONLOOKER: PartyYou = {
  host: false,
  entrant: null,
  room: null,
  round: null,
  thrown: null,
  place: null,
  label: null,
  gone: null,
  fans: 0,
  opponent: null,
  lastBout: null,
  following: null,
  lastThrow: null,
};

/** What only the holder of a key is told. */
export function youOf(party: Party, keyHash: string | null): PartyYou {
  return { ...entrantView(party, entrantByKey(party, keyHash)), host: keyHash === party.hostKeyHash };
}

/** It builds and compares the views only of those whom a change can concern. */
export function keysToTell(before: Party, after: Party): string[] {
  const changed = after.entrants.filter((entrant, index) => entrant !== before.entrants[index]);
  const concernsAll =
    before.status !== after.status ||
    before.madeUpNames !== after.madeUpNames ||
    changed.some(({ id, name }) => name !== (before.entrants[id - 1]?.name ?? name)) ||
    changed.some(({ id, gone }) => gone === 'removed' && before.entrants[id - 1]?.gone !== gone);
  const opponents = changed.flatMap((entrant) => after.entrants[(opponentOf(after, entrant) ?? 0) - 1] ?? []);
  const concerned = concernsAll ? after.entrants : new Set([...changed, ...opponents]);
  return [...concerned]
    .filter(
      (entrant) =>
        !isDeepStrictEqual(entrantView(before, before.entrants[entrant.id - 1]), entrantView(after, entrant)),
    )
    .map(({ keyHash }) => keyHash);
}

function entrantView(party: Party, entrant: Entrant | undefined): PartyYou {
  if (entrant === undefined) return ONLOOKER;
  const { id, gone, place, fans, thrown, lastThrow } = entrant;
  if (entrant.isWithdrawn) return { ...ONLOOKER, gone: gone === 'removed' ? gone : null };
  const isDue = party.status.kind === 'open' && place === null && gone === null;
  const bout = latestBout(party, entrant);
  const opponent = opponentOf(party, entrant);
  return {
    host: false,
    entrant: id,
    room: isDue && bout?.winner === null ? bout.room : null,
    round: isDue && party.style === 'all-at-once' ? roundNumber(party) : null,
    thrown: isDue ? thrown : null,
    place,
    label: labelOf(party, entrant),
    gone,
    fans,
    opponent: opponent === null ? null : named(party, opponent),
    lastBout: lastBoutOf(party, entrant),
    following:
      entrant.champion === id || gone !== null
        ? null
        : followingOf(party, entrantById(party, entrant.champion)),
    lastThrow,
  };
}

/** The other entrant of their bout or, once they have won it, the winner of the bout beside it. */
function opponentOf(party: Party, entrant: Entrant): number | null {
  const bout = latestBout(party, entrant);
  if (bout === undefined || entrant.place !== null) return null;
  if (bout.winner === null) return otherIn(bout, entrant);
  return currentBouts(party)[(entrant.bouts.at(-1) ?? 0) ^ 1]?.winner ?? null;
}

function lastBoutOf(party: Party, entrant: Entrant): PartyYou['lastBout'] {
  const stage = entrant.bouts.length - Number(latestBout(party, entrant)?.winner === null);
  const bout = boutIn(party, entrant, stage);
  if (bout === undefined) return null;
  const other = otherIn(bout, entrant);
  // Their own wins come first.
  const score =
    bout.score &&
    (bout.entrants[0] === entrant.id ? bout.score : ([bout.score[1], bout.score[0]] as [number, number]));
  return {
    stage,
    room: bout.room,
    opponent: other === null ? null : named(party, other),
    won: bout.winner === entrant.id,
    score,
  };
}

function followingOf(party: Party, champion: Entrant): PartyYou['following'] {
  // A room is not named before it exists.
  const bout = boutIn(party, champion, champion.bouts.length - Number(party.status.kind === 'drawn'));
  return {
    ...named(party, champion.id),
    room: bout?.room ?? null,
    seat: bout?.entrants[1] === champion.id ? 1 : 0,
  };
}

function boutIn({ stages }: Party, { bouts }: Entrant, stage: number): Bout | undefined {
  return stages[stage - 1]?.[bouts[stage - 1] ?? -1];
}

function otherIn({ entrants: [first, second] }: Bout, { id }: Entrant): number | null {
  return first === id ? second : first;
}
