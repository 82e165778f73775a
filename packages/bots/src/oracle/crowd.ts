import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import type { Round } from './round.ts';

/** In every rule set, one move stands to another in one of three ways: it ties, wins or loses. */
const KINDS = 3;

const kindOf = (payoff: number): number => (payoff + KINDS) % KINDS;

type Fact = readonly [of: 'outcome' | 'shift', roundsAgo: number];

const OUTCOME: Fact = ['outcome', 1];
const SHIFT: Fact = ['shift', 1];
const EARLIER_OUTCOME: Fact = ['outcome', 2];
const EARLIER_SHIFT: Fact = ['shift', 2];

/** Each table has a weight for each kind of shift, in each situation that its facts tell apart. */
const TABLES: readonly { facts: readonly Fact[]; early?: true }[] = [
  { facts: [OUTCOME] },
  { facts: [OUTCOME, SHIFT] },
  { facts: [SHIFT, EARLIER_SHIFT] },
  { facts: [OUTCOME, EARLIER_OUTCOME] },
  { facts: [OUTCOME, SHIFT, EARLIER_OUTCOME, EARLIER_SHIFT] },
  { facts: [OUTCOME], early: true },
  { facts: [OUTCOME, SHIFT], early: true },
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
        if (kindOf(circle.payoff(move, last.theirs)) === kind) clues.leanings.set(clue, move, strength);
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
    if (!round || (fact === 'shift' && round.number === 0)) return null;
    situation = situation * KINDS + kindOf(round[fact]);
  }
  return situation;
}
