import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import type { Grid } from './grid.ts';
import type { Guesses } from './guesses.ts';
import { LONGEST } from './likeness.ts';
import type { Row } from './tallies.ts';

/** People notice Oracle's habits only if they depend on the last round at most. */
const NOTICED = 1;

/** Added to a tally's total, so that a share of very few counts stays small. */
const CAUTION = 2;

/** Where several moves answer equally well, this favours the next one round the circle. */
const NUDGE = 0.001;

/** The size of the clue to a least played move. A larger clue is learned sooner. */
const NEGLECT = 3;

/** The size of the clue to a best answer. */
const BEST_ANSWER = 1.5;

/** The rows of `answers`. */
const PAYOFFS = 0;
const NUDGED = 1;

/** Where the readings of the tallies go. */
export interface Readings {
  clues: Clues;
  /** Clues that fit programs. They are kept from the fitting, where they would only add noise. */
  programClues: Clues;
  guesses: Guesses;
  /** Room to work in: two rows. */
  answers: Grid;
}

/** How many clues of each kind the functions here give for these rows, with those of their guesses. */
export function countHabitClues(rows: readonly Row[]): { clues: number; programClues: number } {
  const noticed = rows.filter(({ context }) => context <= NOTICED).length;
  const closest = rows.filter(({ context }) => context === LONGEST).length;
  const guesses = 2 * rows.filter(({ isLatest }) => !isLatest).length + 1;
  return { clues: rows.length + noticed + guesses, programClues: noticed + closest + 1 };
}

/**
 * Reads the opponent's tallies: they may do again what they have done. Each row gives a clue and a guess. A guess from
 * the latest precedents gives no clue of its own, here or below: on people, those only added noise.
 */
export function readTheirHabits(tallies: Grid, rows: readonly Row[], { clues, guesses }: Readings): void {
  for (let row = 0; row < tallies.rows; row++) {
    const clue = clues.next();
    for (let move = 0; move < tallies.width; move++) {
      const count = tallies.get(row, move);
      if (count > 0) clues.set(clue, move, Math.log(1 + count));
    }
    guesses.push(tallies.top(row), !rows[row]?.isLatest);
  }
}

/** Some players even out their counts. Gives a clue to the moves that they have played least, and a guess. */
export function readNeglect(counts: readonly number[], { programClues, guesses }: Readings): void {
  const least = Math.min(...counts);
  const clue = programClues.next();
  for (let move = 0; move < counts.length; move++)
    if (counts[move] === least) programClues.set(clue, move, NEGLECT);
  guesses.push(programClues.top(clue));
}

/**
 * Reads Oracle's own tallies, which the opponent may be keeping too. Each row guesses their best answer to it,
 * and a simple row gives two clues as well: that they lean towards answering it, and that they pick
 * only among its best answers, as a program would. The row of a closest precedent gives its guess as a clue.
 */
export function readOwnHabits(
  tallies: Grid,
  rows: readonly Row[],
  circle: Circle,
  { clues, programClues, guesses, answers }: Readings,
): void {
  for (let row = 0; row < tallies.rows; row++) {
    weighAnswers(tallies, row, circle, answers);
    const guess = answers.top(NUDGED);
    const context = rows[row]?.context ?? 0;
    guesses.push(guess, !rows[row]?.isLatest);
    if (context === LONGEST) programClues.pointTo(guess, BEST_ANSWER);
    if (context > NOTICED) continue;
    const total = tallies.sum(row) + CAUTION;
    const best = answers.highest(PAYOFFS);
    const answering = clues.next();
    const answeringBest = programClues.next();
    for (let move = 0; move < circle.size; move++) {
      clues.set(answering, move, answers.get(NUDGED, move) / total);
      if (answers.get(PAYOFFS, move) === best) programClues.set(answeringBest, move, BEST_ANSWER);
    }
  }
}

/** Fills `answers` with what each move earns against a row of tallies, without and with the nudge. */
function weighAnswers(tallies: Grid, row: number, circle: Circle, answers: Grid): void {
  const { cells } = answers;
  const { size } = circle;
  for (let move = 0; move < size; move++) cells[move] = 0;
  for (let played = 0; played < size; played++) {
    const count = tallies.get(row, played);
    // With many moves, most counts are 0.
    if (count === 0) continue;
    const payoffs = circle.payoffsOf(played);
    for (let move = 0; move < size; move++) cells[move] = (cells[move] ?? 0) - count * (payoffs[move] ?? 0);
  }
  for (let move = 0; move < size; move++) {
    answers.set(NUDGED, move, (cells[move] ?? 0) + NUDGE * tallies.get(row, circle.steps(1, move)));
  }
}
