import { RULE_SETS } from '@throwdown/rules';
import { seededChance } from '../../src/chance.ts';
import { Oracle } from '../../src/oracle/oracle.ts';
import { fit } from '../fit.ts';
import { COLLECTIONS, readRecordings, type Recording } from '../recordings.ts';
import { replay, type ReplayedRound } from '../replay.ts';
import { calibrationError } from './calibration.ts';
import { estimate, mean, printHead, printRow } from './figures.ts';

/** Each match is replayed with this many seeds, to even out Oracle's own luck. */
const SEEDS = 10;
const FOLDS = 4;
const OPENING = 10;

const HEAD = ['people', 'matches', 'whole match', `first ${OPENING} rounds`, 'calibration error'];

/** Oracle as it ships, on the test files. */
export function benchPeople(folder: string): void {
  const collections = COLLECTIONS.map((name) => ({ name, recordings: readRecordings(folder, name, 'test') }));
  printHead(...HEAD);
  for (const { name, recordings } of collections) {
    printFigures(
      name,
      recordings.map((recording, match) => replaysOf(recording, match)),
    );
  }
}

/** Cross-validation within the training files: the figures to tune by. */
export function benchFolds(folder: string): void {
  const collections = COLLECTIONS.map((name) => ({
    name,
    recordings: readRecordings(folder, name, 'train'),
  }));
  const weights = Array.from({ length: FOLDS }, (_, fold) => {
    const others = collections.flatMap(({ recordings }) =>
      recordings.filter((_, match) => match % FOLDS !== fold),
    );
    return Float32Array.from(fit(others), (thousandths) => thousandths / 1000);
  });
  printHead(...HEAD);
  for (const { name, recordings } of collections) {
    printFigures(
      name,
      recordings.map((recording, match) => replaysOf(recording, match, weights[match % FOLDS])),
    );
  }
}

function replaysOf(recording: Recording, match: number, weights?: Float32Array): ReplayedRound[][] {
  return Array.from({ length: SEEDS }, (_, seed) =>
    replay(new Oracle<string>(RULE_SETS.classic, seededChance(match * SEEDS + seed), weights), recording),
  );
}

function printFigures(name: string, matches: readonly ReplayedRound[][][]): void {
  const edgeOver = (rounds: number): string =>
    estimate(
      matches.map((replays) =>
        mean(replays.flatMap((each) => each.slice(0, rounds)).map(({ payoff }) => payoff)),
      ),
    );
  // The forecasts are the same with every seed. What is checked is the chance that a player is shown: the highest.
  const predictions = matches.flatMap(([rounds = []]) =>
    rounds.map(({ move, forecast }) => {
      const [expected, chance] = Object.entries(forecast).reduce((a, b) => (b[1] > a[1] ? b : a));
      return { chance, happened: expected === move };
    }),
  );
  printRow(
    name,
    String(matches.length),
    edgeOver(Infinity),
    edgeOver(OPENING),
    calibrationError(predictions).toFixed(3),
  );
}
