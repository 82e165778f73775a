// An entry of its own, `@throwdown/rules/equilibrium`, so that only its users download the solver.
import { solve, type Constraint } from 'yalps';
import { isBalanced, payoffsOf, type Payoffs } from './payoffs.ts';
import type { RuleSet } from './rule-set.ts';

/** Shares that differ by less than this count as equal. */
const ROUNDING = 1e-5;

/** The solver is exact to about a tenth of this. Floors stay this far below their limit, so that it can keep them. */
const MARGIN = 1e-7;

/**
 * Perfect play: the chance with which to play each move, in the order of the moves, so that no move beats it in the
 * long run. Of several such mixes this is the most even: its smallest share is as large as can be, then its next.
 */
export function equilibrium(rules: RuleSet): number[] {
  if (isBalanced(rules)) return rules.moves.map(() => 1 / rules.moves.length);
  const payoffs = payoffsOf(rules);
  const floors = rules.moves.map(() => 0);
  let rising = [...rules.moves.keys()];
  while (rising.length > 0) {
    const rise = Math.max(0, greatestRise(payoffs, floors, rising) - MARGIN);
    for (const move of rising) floors[move] = (floors[move] ?? 0) + rise;
    // The moves that held the others back are settled.
    const room = rising.map((move) => greatestRise(payoffs, floors, [move]));
    rising = rising.filter((_, index) => (room[index] ?? 0) > Math.min(...room) + ROUNDING);
  }
  const shares = floors.map((share) => (share < ROUNDING ? 0 : share));
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

/** How far the shares of `moves` can all rise above their floors, in an unbeatable mix that keeps every floor. */
function greatestRise(payoffs: Payoffs, floors: readonly number[], moves: readonly number[]): number {
  // The variables are what each move gets above its floor, and the rise that `moves` get together.
  const earnings = (shares: readonly number[]): number[] =>
    payoffs.map((row) => row.reduce((sum, payoff, move) => sum + payoff * (shares[move] ?? 0), 0));
  const column = (raised: readonly number[]): [string, number][] => [
    ['total', raised.length],
    ...earnings(floors.map((_, move) => Number(raised.includes(move)))).map(
      (earned, reply): [string, number] => [`reply ${reply}`, earned],
    ),
  ];
  const { status, result } = solve({
    direction: 'maximize',
    objective: 'rise',
    constraints: [
      ['total', { max: 1 - floors.reduce((sum, floor) => sum + floor) }],
      ...earnings(floors).map((earned, reply): [string, Constraint] => [
        `reply ${reply}`,
        { max: MARGIN - earned },
      ]),
    ],
    variables: [
      ...floors.map((_, move): [string, [string, number][]] => [`move ${move}`, column([move])]),
      ['rise', [['rise', 1], ...column(moves)]],
    ],
  });
  if (status !== 'optimal') throw new Error(`The equilibrium of these rules was not found: ${status}.`);
  return result;
}
