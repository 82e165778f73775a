import type { Circle } from '../circle.ts';
import { Clues } from './clues.ts';
import { addCrowdClues, CROWD_CLUES } from './crowd.ts';
import { Frequencies } from './frequencies.ts';
import { Grid, NO_GUESS } from './grid.ts';
import { readOwnHabits, readTheirHabits } from './habits.ts';
import { LENSES } from './lenses.ts';
import { Precedents } from './precedents.ts';
import { roundAfter, SIDES, type Round } from './round.ts';
import type { Counter } from './tallies.ts';
import { TrackRecord } from './track-record.ts';

/** Each side's move in each of this many last rounds is a guess in itself, against players who echo. */
const ECHOES = 8;

/** Track records reach back some 30, 7 and 300 rounds. The first also gives clues. */
const DECAYS = [0.97, 0.85, 0.997];

/** Runs the predictors over the finished rounds, and sets out what they say about the coming one. */
export class Evidence {
  readonly #circle: Circle;
  readonly #counters: readonly Counter[];
  /** How many rounds of context stand behind each row of the tallies. */
  readonly #contexts: readonly number[];
  readonly #trackRecords: readonly TrackRecord[];
  #lastRounds: readonly Round[] = [];
  #guesses: readonly number[] = [];
  #clues: Clues;

  constructor(circle: Circle) {
    this.#circle = circle;
    this.#counters = [
      ...(['rock', ...SIDES] as const).map((from) => new Frequencies(from, circle)),
      ...LENSES.map((lens) => new Precedents(lens, circle)),
    ];
    this.#contexts = this.#counters.flatMap(({ rows }) => rows);
    const guessCount = SIDES.length * (this.#contexts.length + ECHOES);
    this.#trackRecords = DECAYS.map((decay) => new TrackRecord(guessCount, decay, circle));
    this.#clues = new Clues(0, circle.size);
  }

  /** The clues for a mixer to weigh. */
  get clues(): Clues {
    return this.#clues;
  }

  /** A forecast from the best single guess in each track record. */
  get hunches(): number[][] {
    return this.#trackRecords.map((trackRecord) => trackRecord.forecast(this.#guesses));
  }

  record(own: number, theirs: number): void {
    const circle = this.#circle;
    const round = roundAfter(this.#lastRounds.at(-1), own, theirs, circle);
    this.#lastRounds = [...this.#lastRounds, round].slice(-ECHOES);
    for (const trackRecord of this.#trackRecords) trackRecord.record(this.#guesses, theirs);

    const rows = this.#contexts.length;
    const tallies = { own: new Grid(rows, circle.size), theirs: new Grid(rows, circle.size) };
    let row = 0;
    for (const counter of this.#counters) {
      counter.record(round, tallies, row);
      row += counter.rows.length;
    }

    // At most three clues for each row of the tallies, and one for each guess.
    const clues = new Clues(3 * rows + 2 * (rows + ECHOES) + CROWD_CLUES, circle.size);
    const guesses: number[] = [];
    readTheirHabits(tallies.theirs, clues, guesses);
    readOwnHabits(tallies.own, this.#contexts, circle, clues, guesses);
    for (let ago = 1; ago <= ECHOES; ago++) {
      for (const side of SIDES) guesses.push(this.#lastRounds.at(-ago)?.[side] ?? NO_GUESS);
    }
    this.#trackRecords[0]?.addClues(guesses, clues);
    addCrowdClues(clues, this.#lastRounds, circle);
    this.#guesses = guesses;
    this.#clues = clues;
  }
}
