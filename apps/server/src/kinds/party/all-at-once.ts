import { ROUNDS_BEFORE_A_LOT } from '@throwdown/protocol';
import { judgeAll, ruleSetOf, type Move } from '@throwdown/rules';
import type { EventOf } from './events.ts';
import { drawOne } from './lots.ts';
import { stillIn, withEntrant, type Entrant, type FinishedRound, type Party } from './party.ts';

/** The round that is open, or else the next to open. */
export function roundNumber({ rounds }: Party): number {
  return rounds.length + 1;
}

/** Those whom the open round still waits for. */
export function yetToThrow(party: Party): Entrant[] {
  return stillIn(party).filter(({ thrown, gone }) => thrown === null && gone === null);
}

/** Where a loser is picked, nobody escapes by not throwing: a throw is made for them, unless nobody is there at all. */
export function reveal(party: Party, now: number): EventOf<'revealed'> {
  const playing = stillIn(party);
  const isDeserted = playing.every(({ thrown }) => thrown === null) && yetToThrow(party).length > 0;
  const missing =
    party.picks === 'loser' && !isDeserted ? playing.filter(({ thrown }) => thrown === null) : [];
  const { moves } = ruleSetOf(party.settings);
  const random = missing.map(({ id }): [number, Move] => [
    id,
    drawOne(party, `throw ${roundNumber(party)} ${id}`, moves),
  ]);
  return { type: 'revealed', random, at: now };
}

export function applyReveal(party: Party, event: EventOf<'revealed'>): Party {
  const round = roundNumber(party);
  const playing = stillIn(party);
  const random = new Map(event.random);
  const moveOf = ({ id, thrown }: Entrant): Move | null => thrown ?? random.get(id) ?? null;
  const throws = playing.flatMap((entrant) => moveOf(entrant) ?? []);
  const scores = judgeAll(ruleSetOf(party.settings), throws, party.picks);
  const stays = (entrant: Entrant): boolean =>
    throws.length === 0 || scores.some(({ move, stays }) => stays && move === moveOf(entrant));
  const stay = playing.filter(stays).map(({ id }) => id);

  const finished: FinishedRound = {
    round,
    moves: Object.fromEntries(playing.map((entrant) => [entrant.id, moveOf(entrant)])),
    stay,
    outcome: {
      round,
      moves: scores,
      missed: playing.filter(({ thrown }) => thrown === null).length,
      stay: stay.length,
    },
    isStalemate: stay.length === playing.length,
  };
  const entrants = party.entrants.map((entrant): Entrant => {
    if (entrant.isWithdrawn || entrant.place !== null) return entrant;
    const lastThrow = {
      round,
      move: moveOf(entrant),
      isRandom: random.has(entrant.id),
      stayed: stays(entrant),
    };
    return { ...entrant, thrown: null, lastThrow, place: lastThrow.stayed ? null : stay.length + 1 };
  });
  return {
    ...party,
    entrants,
    rounds: [...party.rounds, finished],
    status: { kind: 'break', since: event.at },
    isPaused: party.isPaused || throws.length === 0,
  };
}

/** Who is picked, if only one is left or too many rounds in a row have put nobody out. */
export function pickOf(party: Party): EventOf<'picked'> | null {
  const ids = stillIn(party).map(({ id }) => id);
  const stalemates = party.rounds.length - 1 - party.rounds.findLastIndex(({ isStalemate }) => !isStalemate);
  if (ids.length > 1 && stalemates < ROUNDS_BEFORE_A_LOT) return null;
  return { type: 'picked', entrant: drawOne(party, 'pick', ids), byLot: ids.length > 1 };
}

/** They are out at once, except that nobody escapes being picked as the loser by leaving. Throws are then made for them. */
export function applyWentFromRounds(party: Party, id: number, how: 'left' | 'removed'): Party {
  if (party.picks === 'loser' && how === 'left') return party;
  return withEntrant(party, id, { thrown: null, place: stillIn(party).length });
}
