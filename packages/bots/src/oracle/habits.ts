import type { Circle } from '../circle.ts';
import type { Clues } from './clues.ts';
import { Grid } from './grid.ts';

/** People notice Oracle's habits only if they depend on no more rounds than this. */
const NOTICED = 1;

/** Added to a tally's total, so that a share of very few counts stays small. */
const CAUTION = 2;

/** With five moves, two beat any one. This tips the balance to the next one round the circle. */
const NUDGE = 0.001;

/** Reads the opponent's tallies: they may do again what they have done. Each row gives a clue and a guess. */
export function readTheirHabits(tallies: Grid, clues: Clues, guesses: number[]): void {
  for (let row = 0; row < tallies.rows; row++) {
    const clue = clues.add();
    for (let move = 0; move < tallies.width; move++) {
      const count = tallies.get(row, move);
      if (count > 0) clues.leanings.set(clue, move, Math.log(1 + count));
    }
    guesses.push(tallies.top(row));
  }
}

/**
 * Reads Oracle's own tallies, which the opponent may be keeping too. Each row guesses their best answer to it,
 * and a simple row gives two clues as well: that they answer it, and that they copy it.
 */
export function readOwnHabits(
  tallies: Grid,
  contexts: readonly number[],
  circle: Circle,
  clues: Clues,
  guesses: number[],
): void {
  const answers = new Grid(1, circle.size);
  for (let row = 0; row < tallies.rows; row++) {
    for (let move = 0; move < circle.size; move++) {
      const payoff = tallies.dot(row, circle.payoffsOf(move));
      answers.set(0, move, payoff + NUDGE * tallies.get(row, circle.steps(1, move)));
    }
    guesses.push(answers.top(0));
    if ((contexts[row] ?? 0) > NOTICED) continue;
    const total = tallies.sum(row) + CAUTION;
    const answering = clues.add();
    const copying = clues.add();
    for (let move = 0; move < circle.size; move++) {
      clues.leanings.set(answering, move, answers.get(0, move) / total);
      // Doubled, to span as much as a payoff does, so that both weights learn at one pace.
      clues.leanings.set(copying, move, (2 * tallies.get(row, move)) / total);
    }
  }
}
