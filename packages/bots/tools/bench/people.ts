import { RULE_SETS } from '@throwdown/rules';
import { seededChance } from '../../src/chance.ts';
import { Oracle } from '../../src/oracle/oracle.ts';
import { fit } from '../fit.ts';
import { COLLECTIONS, readRecordings, type Recording } from '../recordings.ts';
import { replay } from '../replay.ts';
import { estimate, mean, printHead, printRow } from './figures.ts';

/** Each match is replayed with this many seeds, to even out Oracle's own luck. */
const SEEDS = 10;
const FOLDS = 4;
const OPENING = 10;

interface Edges {
  whole: number;
  opening: number;
}

/** Oracle as it ships, on the test files. */
export function benchPeople(folder: string): void {
  const collections = COLLECTIONS.map((name) => ({ name, recordings: readRecordings(folder, name, 'test') }));
  printHead('people', 'matches', 'whole match', `first ${OPENING} rounds`);
  for (const { name, recordings } of collections) {
    printEdges(
      name,
      recordings.map((recording, match) => edgesOn(recording, match)),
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
  printHead('people', 'matches', 'whole match', `first ${OPENING} rounds`);
  for (const { name, recordings } of collections) {
    printEdges(
      name,
      recordings.map((recording, match) => edgesOn(recording, match, weights[match % FOLDS])),
    );
  }
}

function edgesOn(recording: Recording, match: number, weights?: Float32Array): Edges {
  const replays = Array.from({ length: SEEDS }, (_, seed) =>
    replay(new Oracle(RULE_SETS.classic, seededChance(match * SEEDS + seed), weights), recording),
  );
  return {
    whole: mean(replays.flat()),
    opening: mean(replays.flatMap((payoffs) => payoffs.slice(0, OPENING))),
  };
}

function printEdges(name: string, edges: readonly Edges[]): void {
  printRow(
    name,
    String(edges.length),
    estimate(edges.map(({ whole }) => whole)),
    estimate(edges.map(({ opening }) => opening)),
  );
}
