import { isBalanced, type RuleSet } from '@throwdown/rules';
import { equilibrium } from '@throwdown/rules/equilibrium';
import { logTail } from './binomial.ts';
import { candidatesFor, type Candidate, type Situation } from './habits.ts';
import type { History } from './history.ts';

/** The share of players without a habit who may be told of one. */
const FALSE_ALARMS = 0.05;

/** More than this many habits are too many to take in. */
const MOST_HABITS = 4;

/** A candidate, counted over a player's rounds. */
export interface Counted {
  candidate: Candidate;
  /** The rounds in which the habit could have shown. */
  occasions: readonly Situation[];
  /** Where a baseline has the moves that would have shown it. */
  cells: readonly number[];
  count: number;
  /** The share of the occasions in which perfect play would show it. */
  fairShare: number;
}

/** How a player without a habit might play: a row for each round, of the chance of each move. */
type Baseline = Float64Array;

/**
 * The habits that chance does not explain, the clearest first. Once one is found, the baselines are bent to show it as
 * often as the player did, so the next must stand out from that too, and cannot be the same habit in other words.
 */
export function searchHabits(rules: RuleSet, history: History): Counted[] {
  const perfect = equilibrium(rules);
  const families = candidatesFor(rules, history.played);
  const situationsOf = new Map<Candidate['applies'], Situation[]>();
  const candidates = families.flatMap((family) =>
    family.flatMap((candidate) => {
      const situations = situationsOf.get(candidate.applies) ?? history.situations.filter(candidate.applies);
      situationsOf.set(candidate.applies, situations);
      const counted = countIn(situations, history.played, candidate, perfect);
      return counted.count === 0 ? [] : [{ counted, limit: logLimit(families.length, family.length) }];
    }),
  );
  // Where perfect play is uneven, neither it nor picking blindly counts as a habit.
  const mixes = isBalanced(rules) ? [perfect] : [perfect, perfect.map(() => 1 / perfect.length)];
  const baselines = mixes.map((mix) => {
    const baseline: Baseline = new Float64Array(history.played.length * mix.length);
    for (const { index } of history.situations) baseline.set(mix, index * mix.length);
    return baseline;
  });

  const found: Counted[] = [];
  while (found.length < MOST_HABITS) {
    let best: Counted | null = null;
    let bestMargin = 0;
    for (const { counted, limit } of candidates) {
      if (found.includes(counted)) continue;
      const margin = limit - Math.max(...baselines.map((baseline) => logChanceOf(counted, baseline)));
      // Rounding must not decide between two habits that describe the same play.
      if (margin > bestMargin + 1e-6) [best, bestMargin] = [counted, margin];
    }
    if (!best) break;
    found.push(best);
    for (const baseline of baselines) for (const counted of found) bend(baseline, counted, perfect.length);
  }
  return found;
}

/** The fewest rounds in which a favourite would stand out, if it were played on purpose in every other round. */
export function enoughRounds(rules: RuleSet): number {
  const families = candidatesFor(rules, []);
  const limit = logLimit(families.length, families[0]?.length ?? 1);
  const rate = 1 / rules.moves.length;
  let rounds = 1;
  while (logTail(Math.floor((rounds * (1 + rate)) / 2), rounds, rate) > limit) rounds++;
  return rounds;
}

/** Each habit tried is another way for luck to pass as one, so families, and their habits, share the allowance. */
function logLimit(families: number, familySize: number): number {
  return Math.log(FALSE_ALARMS / families / familySize);
}

function countIn(
  situations: readonly Situation[],
  played: readonly number[],
  candidate: Candidate,
  perfect: readonly number[],
): Counted {
  const occasions: Situation[] = [];
  const cells: number[] = [];
  let count = 0;
  let fairCount = 0;
  for (const situation of situations) {
    const expected = candidate.expects(situation);
    if (expected.length > 0) occasions.push(situation);
    for (const move of expected) {
      cells.push(situation.index * perfect.length + move);
      if (move === played[situation.index]) count++;
      fairCount += perfect[move] ?? 0;
    }
  }
  return { candidate, occasions, cells, count, fairShare: fairCount / occasions.length };
}

/**
 * The log of the chance that a baseline shows the habit this often, or more. Where its chance differs from round to
 * round, taking the mean for all can only overstate this (Hoeffding, 1956).
 */
function logChanceOf({ occasions, cells, count }: Counted, baseline: Baseline): number {
  const usual = usualCount(cells, baseline);
  if (count < usual + 1) return 0;
  return logTail(count, occasions.length, Math.max(usual / occasions.length, Number.EPSILON));
}

/** Multiplies the odds of the habit's moves until the baseline shows it about as often as the player did. */
function bend(baseline: Baseline, { occasions, cells, count }: Counted, moves: number): void {
  // Half a round is added to each side, so that no move becomes impossible.
  const oddsOf = (shown: number): number => (shown + 0.5) / (occasions.length - shown + 0.5);
  for (let pass = 0; pass < 3; pass++) {
    const factor = oddsOf(count) / oddsOf(usualCount(cells, baseline));
    for (const cell of cells) baseline[cell] = (baseline[cell] ?? 0) * factor;
    for (const { index } of occasions) {
      const [start, end] = [index * moves, (index + 1) * moves];
      let total = 0;
      for (let cell = start; cell < end; cell++) total += baseline[cell] ?? 0;
      for (let cell = start; cell < end; cell++) baseline[cell] = (baseline[cell] ?? 0) / total;
    }
  }
}

function usualCount(cells: readonly number[], baseline: Baseline): number {
  return cells.reduce((sum, cell) => sum + (baseline[cell] ?? 0), 0);
}
