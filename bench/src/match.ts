// The game as the floor and the peers play it: an open match of classic rules, judged by Throwdown's own table.
import { judge, RULE_SETS, type Move, type Pair, type Seat, type Verdict } from '@throwdown/rules';

export interface Played extends Verdict {
  round: number;
  moves: Pair<Move>;
}

export interface Match {
  round: number;
  moves: Pair<Move | null>;
  score: Pair<number>;
  ties: number;
  last: Played | null;
}

/** A match without its hidden moves. */
export type Shown = Omit<Match, 'moves'> & { locked: Pair<boolean> };

export function newMatch(): Match {
  return { round: 1, moves: [null, null], score: [0, 0], ties: 0, last: null };
}

/** Locks a move, and says whether that finished the round. */
export function lock(match: Match, seat: Seat, move: Move): boolean {
  match.moves[seat] = move;
  const [first, second] = match.moves;
  if (first === null || second === null) return false;
  const { winner, reason } = judge(RULE_SETS.classic, [first, second]);
  if (winner === null) match.ties++;
  else match.score[winner]++;
  match.last = { round: match.round++, moves: [first, second], winner, reason };
  match.moves = [null, null];
  return true;
}

export function show({ round, moves, score, ties, last }: Match): Shown {
  return { round, locked: [moves[0] !== null, moves[1] !== null], score, ties, last };
}
