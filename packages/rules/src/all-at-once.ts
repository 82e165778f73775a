import type { Move, RuleSet } from './rule-set.ts';

export interface MoveScore {
  move: Move;
  count: number;
  /** The number of throws that it beats, less the number that beat it. */
  score: number;
  stays: boolean;
}

/**
 * Judges a round in which many throw at once. Those with the best score stay in, or where a loser is picked, those
 * with the worst. It lists the moves that were thrown, in the order of the rule set.
 */
export function judgeAll(
  { moves, rules }: RuleSet,
  throws: readonly Move[],
  picks: 'winner' | 'loser',
): MoveScore[] {
  const counts = new Map<Move, number>();
  for (const move of throws) counts.set(move, (counts.get(move) ?? 0) + 1);
  const scored = moves
    .filter((move) => counts.has(move))
    .map((move) => {
      let score = 0;
      for (const [winner, , loser] of rules) {
        if (winner === move) score += counts.get(loser) ?? 0;
        if (loser === move) score -= counts.get(winner) ?? 0;
      }
      return { move, count: counts.get(move) ?? 0, score };
    });
  const staying = (picks === 'winner' ? Math.max : Math.min)(...scored.map(({ score }) => score));
  return scored.map((each) => ({ ...each, stays: each.score === staying }));
}
