import { RULE_SETS } from '@throwdown/rules';
import { pick, seededChance } from '../src/chance.ts';
import { Circle } from '../src/circle.ts';
import type { Clues } from '../src/oracle/clues.ts';
import { Evidence } from '../src/oracle/evidence.ts';
import { Mixer } from '../src/oracle/mixer.ts';
import type { Recording } from './recordings.ts';

const PASSES = 20;
const FIRST_RATE = 0.001;
const SHRINKAGE = 0.02;

/** Openings matter most and are scarce, so short stretches from later in a match stand in for more of them. */
const STRETCH = { starts: [5, 10, 20, 30, 45, 60, 80, 100], rounds: 15, weight: 2 };

/** A match's first round counts six times, and the extra fades over some 15 rounds. */
const weightOf = (round: number): number => 1 + 5 * Math.exp(-round / 15);

const circle = new Circle<string>(RULE_SETS.classic);

interface Example {
  clues: Clues;
  actual: number;
  weight: number;
}

/** Fits a mixer's weights to people's moves by stochastic gradient descent. The result is in whole thousandths. */
export function fit(recordings: readonly Recording[]): number[] {
  const examples = recordings.flatMap((recording) => [
    ...examplesFrom(recording, weightOf),
    ...STRETCH.starts.flatMap((start) =>
      examplesFrom(recording.slice(start, start + STRETCH.rounds), () => STRETCH.weight),
    ),
  ]);
  const slots = examples.reduce((most, { clues }) => Math.max(most, clues.slotCount), 0);
  const mixer = new Mixer(new Float32Array(slots));
  const level = circle.places.map(() => 0);
  const chance = seededChance(0);
  const steps = PASSES * examples.length;
  for (let step = 0; step < steps; step++) {
    const { clues, actual, weight } = pick(examples, chance);
    const rate = FIRST_RATE * (1 - step / steps);
    mixer.learn(clues, mixer.forecast(clues, level), actual, {
      rate: rate * weight,
      keep: 1 - rate * SHRINKAGE,
    });
  }
  return Array.from(mixer.weights, (weight) => Math.round(1000 * weight));
}

function examplesFrom(recording: Recording, weigh: (round: number) => number): Example[] {
  const evidence = new Evidence(circle);
  return recording.map(({ own, theirs }, round) => {
    const example = { clues: evidence.clues.copy(), actual: circle.placeOf(theirs), weight: weigh(round) };
    evidence.record(circle.placeOf(own), example.actual);
    return example;
  });
}
