import type { Circle } from '../circle.ts';
import { Clues } from './clues.ts';
import { addCrowdClues, CROWD_CLUES } from './crowd.ts';
import { Frequencies } from './frequencies.ts';
import { Grid, NO_GUESS } from './grid.ts';
import { readOwnHabits, readTheirHabits } from './habits.ts';
import { LENSES } from './lenses.ts';
import { Precedents } from './precedents.ts';
import { roundAfter, SIDES, type Round } from './round.ts';
import type { Counter, Tallies } from './tallies.ts';
import { TrackRecord } from './track-record.ts';

/** Each side's move in each of this many last rounds is a guess in itself, against players who echo. */
const ECHOES = 8;

/** Track records reach back some 30, 7 and 300 rounds. The first also gives clues. */
const DECAYS = [0.97, 0.85, 0.997];

/** Runs the predictors over the finished rounds, and sets out what they say about the coming one. */
export class Evidence {
  /** The clues for a mixer to weigh. Each `record` writes over them. */
  readonly clues: Clues;
  readonly #circle: Circle;
  readonly #counters: readonly Counter[];
  /** How many rounds of context stand behind each row of the tallies. */
  readonly #contexts: readonly number[];
  readonly #trackRecords: readonly TrackRecord[];
  readonly #tallies: Tallies;
  readonly #lastRounds: Round[] = [];
  #guesses: readonly number[] = [];

  constructor(circle: Circle) {
    this.#circle = circle;
    this.#counters = [
      ...(['fixed', ...SIDES] as const).map((from) => new Frequencies(from, circle)),
      ...LENSES.map((lens) => new Precedents(lens, circle)),
    ];
    this.#contexts = this.#counters.flatMap(({ rows }) => rows);
    const rows = this.#contexts.length;
    this.#tallies = { own: new Grid(rows, circle.size), theirs: new Grid(rows, circle.size) };
    const guessCount = SIDES.length * (rows + ECHOES);
    this.#trackRecords = DECAYS.map((decay) => new TrackRecord(guessCount, decay, circle));
    // At most three clues for each row of the tallies, and one for each guess.
    this.clues = new Clues(3 * rows + guessCount + CROWD_CLUES, circle.size);
  }

  /** A forecast from the best single guess in each track record. */
  get hunches(): number[][] {
    return this.#trackRecords.map((trackRecord) => trackRecord.forecast(this.#guesses));
  }

  record(own: number, theirs: number): void {
    const round = roundAfter(this.#lastRounds.at(-1), own, theirs, this.#circle);
    if (this.#lastRounds.push(round) > ECHOES) this.#lastRounds.shift();
    for (const trackRecord of this.#trackRecords) trackRecord.record(this.#guesses, theirs);
    this.#count(round);
    this.#read();
  }

  #count(round: Round): void {
    let row = 0;
    for (const counter of this.#counters) {
      counter.record(round, this.#tallies, row);
      row += counter.rows.length;
    }
  }

  /** Turns the tallies and the last rounds into guesses and clues. */
  #read(): void {
    const { clues } = this;
    const guesses: number[] = [];
    clues.clear();
    readTheirHabits(this.#tallies.theirs, clues, guesses);
    readOwnHabits(this.#tallies.own, this.#contexts, this.#circle, clues, guesses);
    for (let ago = 1; ago <= ECHOES; ago++) {
      const round = this.#lastRounds.at(-ago);
      guesses.push(round?.own ?? NO_GUESS, round?.theirs ?? NO_GUESS);
    }
    this.#trackRecords[0]?.addClues(guesses, clues);
    addCrowdClues(clues, this.#lastRounds, this.#circle);
    this.#guesses = guesses;
  }
}
