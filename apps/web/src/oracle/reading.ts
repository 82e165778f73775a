import { expectedMove } from '@throwdown/bots/tells';
import type { Round } from '@throwdown/protocol';

/** How well Oracle read the player in one round. */
export interface Reading {
  round: number;
  /** The chance that it gave the move that came. */
  chance: number;
  /** The chance that a blind guess gives any move. */
  blind: number;
  /** Whether that was the move that it expected most. Null if it expected none. */
  wasRight: boolean | null;
}

/** One bar of the chart: a round, or the mean of several in a long match. */
export interface Stretch {
  from: number;
  to: number;
  chance: number;
}

/** Rounds that were stored without a forecast are left out. */
export function readingsOf(rounds: readonly Round[]): Reading[] {
  return rounds.flatMap(({ round, moves: [move], forecast }) => {
    if (!forecast || move === null) return [];
    const expected = expectedMove(forecast);
    const blind = 1 / Object.keys(forecast).length;
    return {
      round,
      chance: forecast[move] ?? 0,
      blind,
      wasRight: expected === null ? null : expected === move,
    };
  });
}

export function stretchOf(readings: readonly Reading[]): Stretch {
  const chance = readings.reduce((sum, reading) => sum + reading.chance, 0) / readings.length;
  return { from: readings[0]?.round ?? 0, to: readings.at(-1)?.round ?? 0, chance };
}

/** At most `most` stretches, all of one length but the last. */
export function stretchesOf(readings: readonly Reading[], most: number): Stretch[] {
  const length = Math.max(1, Math.ceil(readings.length / most));
  return Array.from({ length: Math.ceil(readings.length / length) }, (_, index) =>
    stretchOf(readings.slice(index * length, (index + 1) * length)),
  );
}

/** The longest run of rounds in which Oracle was right, and the latest of equals. */
export function longestRun(readings: readonly Reading[]): Reading[] {
  let [longest, run]: [Reading[], Reading[]] = [[], []];
  for (const reading of readings) {
    if (reading.wasRight) run.push(reading);
    else run = [];
    if (run.length >= longest.length) longest = run;
  }
  return longest;
}
