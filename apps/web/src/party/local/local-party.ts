import {
  ROUNDS_BEFORE_A_LOT,
  visibleName,
  type Entrant,
  type Party,
  type Picks,
  type RoundOutcome,
  type Throws,
} from '@throwdown/protocol';
import { judgeAll, ruleSetOf, type Move, type RulesChoice } from '@throwdown/rules';
import { t } from '../../language/t.ts';

export const MOST_ON_ONE_DEVICE = 12;

/** All that is stored of an all-at-once party on one device. The rest follows from it. */
export interface LocalParty {
  names: string[];
  title: string;
  picks: Picks;
  rules: RulesChoice;
  /** Every throw so far, in the order in which the device went round. */
  moves: Move[];
  /** From 0 to 1, drawn at the start, for when a lot must decide. */
  lot: number;
  /** Set once the deciding round has been revealed, so that a reload does not skip that. */
  isShown?: boolean;
}

export interface LocalPartyState extends Pick<
  Party,
  'id' | 'style' | 'entrants' | 'bouts' | 'throws' | 'picked' | 'byLot'
> {
  last: RoundOutcome | null;
  /** Who throws next. Null once somebody is picked. */
  turn: Entrant | null;
  /** Of the open round's throws: how many are in, and how many there will be. */
  progress: [done: number, of: number];
}

/** Plays the stored throws through. */
export function stateOf({ names, picks, rules, moves, lot }: LocalParty): LocalPartyState {
  const entrants = entrantsOf(names);
  const throws: Throws[] = [];
  let [left, rest] = [entrants, moves];
  let last: RoundOutcome | null = null;
  let idleRounds = 0;
  while (left.length > 1 && rest.length >= left.length) {
    const thrown = rest.slice(0, left.length);
    const scores = judgeAll(ruleSetOf(rules), thrown, picks);
    let stay = left.filter((_, index) => scores.some(({ move, stays }) => stays && move === thrown[index]));
    last = { round: throws.length + 1, moves: scores, missed: 0, stay: stay.length };
    throws.push({
      round: last.round,
      moves: Object.fromEntries(left.map(({ id }, index) => [id, thrown[index] ?? null])),
      stay: stay.map(({ id }) => id),
    });
    idleRounds = stay.length === left.length ? idleRounds + 1 : 0;
    if (idleRounds === ROUNDS_BEFORE_A_LOT) stay = stay.splice(Math.floor(lot * stay.length), 1);
    for (const entrant of left) if (!stay.includes(entrant)) entrant.place = stay.length + 1;
    [left, rest] = [stay, rest.slice(left.length)];
  }
  const picked = left.length === 1 ? left[0] : undefined;
  if (picked) picked.place = 1;
  return {
    id: 'party',
    style: 'all-at-once',
    entrants,
    bouts: [],
    throws,
    picked: picked?.id ?? null,
    byLot: idleRounds === ROUNDS_BEFORE_A_LOT,
    last,
    turn: picked ? null : (left[rest.length] ?? null),
    progress: [rest.length, left.length],
  };
}

/** Null unless it is a party that can be played on. Anybody can edit storage. */
export function readLocalParty(kept: unknown): LocalParty | null {
  try {
    const party = kept as LocalParty;
    const { moves } = ruleSetOf(party.rules);
    const isSound =
      stateOf(party).entrants.length >= 2 &&
      party.moves.every((move) => moves.includes(move)) &&
      ['winner', 'loser'].includes(party.picks) &&
      typeof party.title === 'string' &&
      party.lot >= 0 &&
      party.lot < 1;
    return isSound ? party : null;
  } catch {
    return null;
  }
}

function entrantsOf(names: readonly string[]): Entrant[] {
  const shown = names.map((name, index) => visibleName(name, t('party.playerNumber', { number: index + 1 })));
  return shown.map((name, index) => {
    const isShared = shown.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
    return { id: index + 1, name, label: isShared ? `${name} #${index + 1}` : name, place: null, fans: 0 };
  });
}
