import { otherSeat, payoffsOf, type Move, type Pair, type RuleSet, type Seat } from '@throwdown/rules';
import type { PlayedRound, Situation } from './habits.ts';

/** A player's matches under one rule set, oldest first, each as its finished rounds. */
export type Matches = readonly (readonly PlayedRound[])[];

/** The rounds in which both players moved, from one seat's side. */
export function playedBy(seat: Seat, rounds: readonly { moves: Pair<Move | null> }[]): PlayedRound[] {
  return rounds.flatMap(({ moves }) => {
    const [own, theirs] = [moves[seat], moves[otherSeat(seat)]];
    return own === null || theirs === null ? [] : { own, theirs };
  });
}

/** All of a player's rounds in a row. Moves are indexes into the rule set's moves. */
export interface History {
  played: number[];
  /** The situation in which each of those moves was played. */
  situations: Situation[];
  /** The situation of the round that would come next in the last match. */
  next: Situation;
}

export function historyOf(rules: RuleSet, matches: Matches): History {
  const payoffs = payoffsOf(rules);
  const indexOf = (move: Move): number => {
    const index = rules.moves.indexOf(move);
    if (index < 0) throw new RangeError(`These rules have no ${move}.`);
    return index;
  };
  const [played, situations]: [number[], Situation[]] = [[], []];
  let next: Situation = { index: 0, recent: [], last: null };
  for (const rounds of matches) {
    next = { index: played.length, recent: [], last: null };
    for (const round of rounds) {
      const [own, theirs] = [indexOf(round.own), indexOf(round.theirs)];
      const payoff = payoffs[own]?.[theirs];
      const outcome = payoff === 1 ? 'win' : payoff === -1 ? 'loss' : 'tie';
      played.push(own);
      situations.push(next);
      next = {
        index: played.length,
        recent: [...next.recent.slice(-1), own],
        last: { own, theirs, outcome },
      };
    }
  }
  return { played, situations, next };
}
