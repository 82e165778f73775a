import { RULE_SETS, type Move, type RuleSet, type RulesName } from '@throwdown/rules';
import { logTail } from './binomial.ts';
import { habitsUnder, outcomeOf, type Habit, type Outcome, type PlayedRound } from './habits.ts';

export type { Outcome, PlayedRound };

export interface Tells {
  /** How often each move was played. A move that was never played is left out, here and in `after`. */
  moves: Partial<Record<Move, number>>;
  /** The moves that followed each outcome. */
  after: Record<Outcome, Partial<Record<Move, number>>>;
  /** The habit that chance explains least, or null when there is too little to tell. */
  habit: { sentence: string; count: number; total: number } | null;
}

/** The share of random players who may be told of a habit. */
const FALSE_ALARMS = 0.05;

/** What one match gives away about the player whose moves are `own`. */
export function readTells(rulesName: RulesName, rounds: readonly PlayedRound[]): Tells {
  const rules = RULE_SETS[rulesName];
  const tells: Tells = {
    moves: {},
    after: { win: {}, loss: {}, tie: {} },
    habit: strongestHabit(rules, rounds),
  };
  for (const [index, { own }] of rounds.entries()) {
    tells.moves[own] = (tells.moves[own] ?? 0) + 1;
    const last = rounds[index - 1];
    if (!last) continue;
    const after = tells.after[outcomeOf(rules, last)];
    after[own] = (after[own] ?? 0) + 1;
  }
  return tells;
}

function strongestHabit(rules: RuleSet, rounds: readonly PlayedRound[]): Tells['habit'] {
  const tried = habitsUnder(rules)
    .map((habit) => weigh(habit, rules, rounds))
    .filter(({ total }) => total > 0);
  const [best] = tried.toSorted((a, b) => a.logChance - b.logChance);
  // Each habit tried is another way for luck to pass as one, so they share the allowance (Bonferroni).
  if (!best || best.logChance > Math.log(FALSE_ALARMS / tried.length)) return null;
  const { words, count, total } = best;
  return { sentence: `${words}: ${count} times in ${total}`, count, total };
}

/** How often a habit showed in a match. */
interface Showing {
  words: string;
  count: number;
  total: number;
  /** The log of the chance that a random player shows the habit this often, or more. */
  logChance: number;
}

function weigh(habit: Habit, rules: RuleSet, rounds: readonly PlayedRound[]): Showing {
  let [count, total, rate] = [0, 0, 1];
  for (const [index, { own }] of rounds.entries()) {
    const expected = habit.expects(rounds[index - 1]);
    if (!expected) continue;
    total++;
    if (expected.includes(own)) count++;
    rate = expected.length / rules.moves.length;
  }
  return { words: habit.words, count, total, logChance: logTail(count, total, rate) };
}
