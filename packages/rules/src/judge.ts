import { describeRule, type RuleSet } from './rule-set.ts';
import type { Pair, Seat } from './seat.ts';

export interface Verdict {
  winner: Seat | null;
  /** As in "paper wraps rock"; null for a tie or a time-out. */
  reason: string | null;
}

/** Judges a round. A null move ran out of time, and loses to any move. */
export function judge({ moves, rules }: RuleSet, [first, second]: Pair<string | null>): Verdict {
  for (const move of [first, second]) {
    if (move !== null && !moves.includes(move)) throw new RangeError(`These rules have no ${move}.`);
  }
  if ((first === null) !== (second === null)) return { winner: first === null ? 1 : 0, reason: null };
  for (const rule of rules) {
    if (rule[0] === first && rule[2] === second) return { winner: 0, reason: describeRule(rule) };
    if (rule[0] === second && rule[2] === first) return { winner: 1, reason: describeRule(rule) };
  }
  return { winner: null, reason: null };
}
