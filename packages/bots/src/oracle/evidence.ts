import type { Circle } from '../circle.ts';
import { Clues } from './clues.ts';
import { Frequencies } from './frequencies.ts';
import { Grid, NO_GUESS } from './grid.ts';
import { Guesses } from './guesses.ts';
import { countHabitClues, readNeglect, readOwnHabits, readTheirHabits, type Readings } from './habits.ts';
import { LENSES } from './lenses.ts';
import { Precedents } from './precedents.ts';
import { Recent, RECENT_CLUES } from './recent.ts';
import { REWARD_CLUES, Rewards } from './rewards.ts';
import { roundAfter, SIDES, type Round } from './round.ts';
import { ORIGINS, type Counter, type Row, type Tallies } from './tallies.ts';
import { TrackRecord } from './track-record.ts';

/** Each side's move in each of this many last rounds is a guess in itself, against players who copy or answer an earlier move. */
const ECHOES = 8;

/** Track records reach back some 30, 7 and 300 rounds. The first also gives clues. */
const DECAYS = [0.97, 0.85, 0.997];

export const HUNCHES = DECAYS.length;

/** Runs the predictors over the finished rounds, and sets out what they say about the coming one. */
export class Evidence {
  /** The clues for a mixer to weigh. Each `record` writes over them. */
  readonly clues: Clues;
  /** More clues, for the mixers that are there for programs. */
  readonly programClues: Clues;
  readonly #circle: Circle;
  readonly #counters: readonly Counter[];
  readonly #rows: readonly Row[];
  readonly #trackRecords: readonly TrackRecord[];
  readonly #tallies: Tallies;
  readonly #rewards: Rewards;
  readonly #recent: Recent;
  /** How often the opponent has played each move. */
  readonly #counts: number[];
  readonly #lastRounds: Round[] = [];
  readonly #readings: Readings;

  constructor(circle: Circle) {
    this.#circle = circle;
    this.#counters = [
      ...ORIGINS.map((from) => new Frequencies(from, circle)),
      ...LENSES.map((lens) => new Precedents(lens, circle)),
    ];
    this.#rows = this.#counters.flatMap(({ rows }) => rows);
    const rows = this.#rows.length;
    this.#tallies = { own: new Grid(rows, circle.size), theirs: new Grid(rows, circle.size) };
    const guessCount = SIDES.length * (rows + ECHOES) + 1;
    const guesses = new Guesses(guessCount);
    this.#trackRecords = DECAYS.map((decay) => new TrackRecord(guesses, decay, circle));
    this.#rewards = new Rewards(circle);
    this.#recent = new Recent(circle);
    this.#counts = circle.places.map(() => 0);
    const habits = countHabitClues(this.#rows);
    this.clues = new Clues(habits.clues + SIDES.length * ECHOES + REWARD_CLUES + RECENT_CLUES, circle.size);
    this.programClues = new Clues(habits.programClues, circle.size);
    this.#readings = {
      clues: this.clues,
      programClues: this.programClues,
      guesses,
      answers: new Grid(2, circle.size),
    };
  }

  /** A forecast from the best single guess in each track record. */
  get hunches(): Float64Array[] {
    return this.#trackRecords.map((trackRecord) => trackRecord.forecast());
  }

  record(own: number, theirs: number): void {
    const round = roundAfter(this.#lastRounds.at(-1), own, theirs, this.#circle);
    if (this.#lastRounds.push(round) > ECHOES) this.#lastRounds.shift();
    for (const trackRecord of this.#trackRecords) trackRecord.record(theirs);
    this.#rewards.record(round);
    this.#recent.record(round);
    this.#count(round);
    this.#read();
  }

  #count(round: Round): void {
    this.#counts[round.theirs] = (this.#counts[round.theirs] ?? 0) + 1;
    let row = 0;
    for (const counter of this.#counters) {
      counter.record(round, this.#tallies, row);
      row += counter.rows.length;
    }
  }

  /** Turns the tallies and the last rounds into guesses and clues. */
  #read(): void {
    const readings = this.#readings;
    const { clues, programClues, guesses } = readings;
    guesses.clear();
    clues.clear();
    programClues.clear();
    readTheirHabits(this.#tallies.theirs, this.#rows, readings);
    readOwnHabits(this.#tallies.own, this.#rows, this.#circle, readings);
    readNeglect(this.#counts, readings);
    for (let ago = 1; ago <= ECHOES; ago++) {
      const round = this.#lastRounds.at(-ago);
      guesses.push(round?.own ?? NO_GUESS);
      guesses.push(round?.theirs ?? NO_GUESS);
    }
    this.#trackRecords[0]?.addClues(clues);
    this.#rewards.addClues(clues);
    this.#recent.addMoves(this.#lastRounds, clues);
    clues.centre();
    this.#recent.addOutcomes(this.#lastRounds, clues);
  }
}
