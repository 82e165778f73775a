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
export function equilibrium(rules: RuleSet): readonly number[] {
  const shares = solved.get(rules) ?? mostEvenMix(rules);
  solved.set(rules, shares);
  return shares;
}

/** A table of 15 moves takes dozens of linear programs, and the tells ask again after every round. */
const solved = new WeakMap<RuleSet, readonly number[]>();

function mostEvenMix(rules: RuleSet): number[] {
  if (isBalanced(rules)) return rules.moves.map(() => 1 / rules.moves.length);
  const payoffs = payoffsOf(rules);
  const floors = rules.moves.map(() => 0);
  let rising = [...rules.moves.keys()];
  while (rising.length > 0) {
    const rise = Math.max(0, greatestRise(payoffs, floors, rising) - MARGIN);
    for (const move of rising) floors[move] = (floors[move] ?? 0) + rise;
    const room = rising.map((move) => greatestRise(payoffs, floors, [move]));
    // If all can take their room at once, no other mix is left. Most tables end here in the first pass.
    if (sum(floors) + sum(room) < 1 + ROUNDING) {
      rising.forEach((move, index) => (floors[move] = (floors[move] ?? 0) + (room[index] ?? 0)));
      break;
    }
    // The moves that held the others back are settled.
    rising = rising.filter((_, index) => (room[index] ?? 0) > Math.min(...room) + ROUNDING);
  }
  const shares = floors.map((share) => (share < ROUNDING ? 0 : share));
  const total = sum(shares);
  return shares.map((share) => share / total);
}

/** How far the shares of `moves` can all rise above their floors, in an unbeatable mix that keeps every floor. */
function greatestRise(payoffs: Payoffs, floors: readonly number[], moves: readonly number[]): number {
  // The variables are what each move gets above its floor, and the rise that `moves` get together.
  const earnings = (shares: readonly number[]): number[] =>
    payoffs.map((row) => sum(row.map((payoff, move) => payoff * (shares[move] ?? 0))));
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
      ['total', { max: 1 - sum(floors) }],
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

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
