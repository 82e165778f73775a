import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import type { Round } from './round.ts';

/** Steps round the circle come in three kinds in every rule set: none, to a move that wins, to one that loses. */
const KINDS = 3;

function kindOf(steps: number): number {
  return steps === 0 ? 0 : 2 - (steps % 2);
}

type Fact = readonly [of: 'gap' | 'theirStep', roundsAgo: number];

const OUTCOME: Fact = ['gap', 1];
const STEP: Fact = ['theirStep', 1];
const EARLIER_OUTCOME: Fact = ['gap', 2];
const EARLIER_STEP: Fact = ['theirStep', 2];

/** Each table has a weight for each kind of step, in each situation that its facts tell apart. */
const TABLES: readonly { facts: readonly Fact[]; early?: true }[] = [
  { facts: [OUTCOME] },
  { facts: [OUTCOME, STEP] },
  { facts: [STEP, EARLIER_STEP] },
  { facts: [OUTCOME, EARLIER_OUTCOME] },
  { facts: [OUTCOME, STEP, EARLIER_OUTCOME, EARLIER_STEP] },
  { facts: [OUTCOME], early: true },
  { facts: [OUTCOME, STEP], early: true },
];

/** People play their first rounds differently. The early tables fade over about this many. */
const EARLY_ROUNDS = 12;

export const CROWD_CLUES = TABLES.length * KINDS;

/** Clues that only name the situation, so that their weights come to hold what people do in it. */
export function addCrowdClues(clues: Clues, rounds: readonly Round[], circle: Circle): void {
  const last = rounds.at(-1);
  for (const { facts, early } of TABLES) {
    const situations = KINDS ** facts.length;
    const situation = situationOf(facts, rounds);
    if (!last || situation === null) {
      clues.skip(situations * KINDS);
      continue;
    }
    const strength = early ? Math.exp(-(last.number + 1) / EARLY_ROUNDS) : 1;
    clues.skip(situation * KINDS);
    for (let kind = 0; kind < KINDS; kind++) {
      const clue = clues.add();
      for (const move of circle.places) {
        if (kindOf(circle.steps(last.theirs, move)) === kind) clues.leanings.set(clue, move, strength);
      }
    }
    clues.skip((situations - situation - 1) * KINDS);
  }
}

/** The facts as one number, or null if too few rounds have been played to know them. */
function situationOf(facts: readonly Fact[], rounds: readonly Round[]): number | null {
  let situation = 0;
  for (const [fact, roundsAgo] of facts) {
    const round = rounds.at(-roundsAgo);
    if (!round || (fact === 'theirStep' && round.number === 0)) return null;
    situation = situation * KINDS + kindOf(round[fact]);
  }
  return situation;
}
