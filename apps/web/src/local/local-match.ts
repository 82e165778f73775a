import { resultOfQuit, type Result, type Round, type View } from '@throwdown/protocol';
import {
  isFinished,
  judge,
  leader,
  ruleSetOf,
  type Format,
  type Move,
  type Pair,
  type RulesChoice,
  type Seat,
  type Tally,
} from '@throwdown/rules';
import { viewAfter } from '../table/view-after.ts';

export interface LocalSetUp extends RulesChoice {
  names: Pair<string>;
  format: Format;
  /** Present if the names are spelt differently, and could still be taken for each other. */
  lookAlike?: true;
}

/** A match between two people on one device. This is what is stored, so later versions must read it. */
export interface LocalMatch extends LocalSetUp {
  /** Every pick in order, seat 0's first in each round. */
  picks: Move[];
  quitter: Seat | null;
}

export function turnOf({ picks }: LocalMatch): Seat {
  return picks.length % 2 === 0 ? 0 : 1;
}

export function roundsOf(match: LocalMatch): Round[] {
  const { picks } = match;
  return Array.from({ length: Math.floor(picks.length / 2) }, (_, index) => {
    const moves = picks.slice(2 * index, 2 * index + 2) as Pair<Move>;
    return { round: index + 1, moves, ...judge(ruleSetOf(match), moves), proof: null };
  });
}

/** As online, the view holds nothing of a pick that has not been revealed. */
export function viewOf(match: LocalMatch): View {
  const { names, rules, house, format, lookAlike } = match;
  return viewAfter(
    roundsOf(match),
    {
      settings: { rules, house, format, opponent: 'human', moveSeconds: null },
      players: [
        { name: names[0], bot: false, lookAlike },
        { name: names[1], bot: false, lookAlike },
      ],
    },
    (tally) => resultOf(match, tally),
    [turnOf(match) === 1, false],
  );
}

export function isUnfinished(match: LocalMatch | null): boolean {
  return match !== null && viewOf(match).phase.kind !== 'over';
}

function resultOf({ format, quitter }: LocalMatch, tally: Tally): Result | null {
  if (quitter !== null) return resultOfQuit(format, tally, quitter);
  return isFinished(format, tally) ? { winner: leader(tally), why: 'score' } : null;
}

/** A stored match, or null if what is stored cannot be played on. */
export function readLocalMatch(stored: unknown): LocalMatch | null {
  try {
    const match = stored as LocalMatch;
    const { moves } = ruleSetOf(match);
    const isValid =
      match.picks.every((pick) => moves.includes(pick)) &&
      viewOf(match).players.every((player) => typeof player?.name === 'string');
    return isValid ? match : null;
  } catch {
    return null;
  }
}
