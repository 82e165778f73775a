import { dominatedMoves, isBalanced, moveName, type Move, type RuleSet } from '@throwdown/rules';
import { isolated, moveTitle } from '../table/words.ts';
import { wordOf, type DraftMove, type DraftProblem } from './draft.ts';

const title = (move: Move): string => isolated(moveTitle(move));
const name = (move: Move): string => isolated(moveName(move));

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(document.documentElement.lang, options);
}

/** What to call a move that may have no name yet. */
export function draftMoveTitle(move: DraftMove, moves: readonly DraftMove[]): string {
  return wordOf(move) === '' ? `Move ${formatNumber(moves.indexOf(move) + 1)}` : title(wordOf(move));
}

export function describeProblem(problem: DraftProblem): string {
  switch (problem.kind) {
    case 'unnamed':
      return 'Give every move a name.';
    case 'same-name':
      return `Two moves are called ${name(problem.move)}. Rename one of them.`;
    case 'only-ties':
      return `${title(problem.move)} ties with everything. Let it beat a move, or lose to one.`;
    case 'refused':
      return problem.message;
  }
}

/** A headline, and then what a player should know. `shares` are the moves' chances in perfect play. */
export function describeFairness(rules: RuleSet, shares: readonly number[]): [string, ...string[]] {
  if (isBalanced(rules)) {
    return [
      'This table is fair.',
      'Every move beats as many moves as it loses to. Perfect play is to pick any of them at random.',
    ];
  }
  const dominated = new Map(dominatedMoves(rules).map(({ move, by }) => [move, by[0]]));
  const remarks = rules.moves.flatMap((move, index) => {
    const better = dominated.get(move);
    if (better !== undefined)
      return `${title(move)} is never worth playing: ${name(better)} does all that it does.`;
    if (shares[index] === 0) return `${title(move)} has no part in perfect play.`;
    return rules.rules.some(([, , loser]) => loser === move) ? [] : `Nothing beats ${name(move)}.`;
  });
  return ['This table is not fair: some moves are stronger than others.', ...remarks];
}
