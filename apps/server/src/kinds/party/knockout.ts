import type { EventOf } from './events.ts';
import { roomIdFor, shuffled } from './lots.ts';
import { entrantById, members, withEntrant, type Bout, type Entrant, type Party } from './party.ts';

/** The bouts of the latest stage that has been drawn. */
export function currentBouts({ stages }: Party): readonly Bout[] {
  return stages.at(-1) ?? [];
}

/** The bouts that are being played, from a position in the open stage on. */
export function runningBouts(party: Party, from = 0): Bout[] {
  const bouts = party.status.kind === 'open' ? currentBouts(party).slice(from) : [];
  return bouts.filter(({ winner }) => winner === null);
}

export function boutRooms({ stages }: Party): string[] {
  return stages.flat().flatMap(({ room }) => room ?? []);
}

/** The first stage has a power of two of bouts, and each later one half as many. */
export function stageCount({ stages: [first = []] }: Party): number {
  return Math.log2(first.length * 2);
}

export function drawStage(party: Party): EventOf<'drawn'> {
  const stage = party.stages.length + 1;
  const pairs =
    stage === 1 ? firstPairs(party) : pairsOf(currentBouts(party).flatMap(({ winner }) => winner ?? []));
  return {
    type: 'drawn',
    bouts: pairs.map(([first, second]) => [
      first,
      second,
      second === null ? null : roomIdFor(party, first, second),
    ]),
  };
}

/** Everybody in a random order, with as many byes as leave a power of two, spread evenly over the bracket. */
function firstPairs(party: Party): Bout['entrants'][] {
  const ids = shuffled(
    party,
    members(party).map(({ id }) => id),
  );
  const count = 2 ** Math.ceil(Math.log2(ids.length)) / 2;
  const share = (2 * count - ids.length) / count;
  let taken = 0;
  return Array.from({ length: count }, (_, index) => {
    const isBye = Math.floor((index + 1) * share) > Math.floor(index * share);
    return [ids[taken++] ?? 0, isBye ? null : (ids[taken++] ?? null)];
  });
}

function pairsOf(ids: readonly number[]): Bout['entrants'][] {
  return ids.flatMap((id, index): Bout['entrants'][] =>
    index % 2 === 0 ? [[id, ids[index + 1] ?? null]] : [],
  );
}

export function applyDrawn(party: Party, event: EventOf<'drawn'>): Party {
  const entrants = [...party.entrants];
  const bouts = event.bouts.map(([first, second, room], index): Bout => {
    for (const id of second === null ? [first] : [first, second]) {
      const entrant = entrantById(party, id);
      entrants[id - 1] = { ...entrant, bouts: [...entrant.bouts, index] };
    }
    return { entrants: [first, second], room, winner: second === null ? first : null, score: null };
  });
  return { ...party, entrants, stages: [...party.stages, bouts], status: { kind: 'drawn' } };
}

/** The loser is out, and joins the winner's fans with all of their own. */
export function applyDecided(
  party: Party,
  { bout: index, winner: winnerId, score, at }: EventOf<'decided'>,
): Party {
  const bouts = currentBouts(party).map((bout, each) =>
    each === index ? { ...bout, winner: winnerId, score } : bout,
  );
  const loser = entrantById(party, bouts[index]?.entrants.find((id) => id !== winnerId) ?? 0);
  const stage = party.stages.length;
  const entrants = party.entrants.map((entrant): Entrant => {
    if (entrant.id === winnerId) {
      const fans = entrant.fans + loser.fans + (loser.gone ? 0 : 1);
      // Somebody who has gone can still come through, if their opponent went too. They forfeit the next bout.
      return { ...entrant, fans, place: entrant.gone ? placeOfLoser(party, stage + 1) : null };
    }
    if (entrant === loser)
      return { ...entrant, champion: winnerId, fans: 0, place: placeOfLoser(party, stage) };
    return entrant.champion === loser.id ? { ...entrant, champion: winnerId } : entrant;
  });
  const hasEnded = bouts.every(({ winner }) => winner !== null);
  const status = hasEnded ? ({ kind: 'break', since: at } as const) : party.status;
  return { ...party, entrants, status, stages: party.stages.with(-1, bouts) };
}

/** They are out at once, and the bout that they forfeit, this stage's or the next's, gives their place. */
export function applyWentFromKnockout(party: Party, id: number): Party {
  const hasWon = latestBout(party, entrantById(party, id))?.winner === id;
  return withEntrant(party, id, { place: placeOfLoser(party, party.stages.length + Number(hasWon)) });
}

/** The last bout that an entrant was drawn into. */
export function latestBout({ stages }: Party, { bouts }: Entrant): Bout | undefined {
  return stages[bouts.length - 1]?.[bouts.at(-1) ?? 0];
}

/** One more than the number who go on from that stage. */
function placeOfLoser(party: Party, stage: number): number {
  return Math.floor(2 ** (stageCount(party) - stage)) + 1;
}
