import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  addRound,
  emptyTally,
  judge,
  otherSeat,
  roundsPlayed,
  SEATS,
  type Pair,
  type Tally,
} from '@throwdown/rules';
import { ProgramFault } from '../programs/program.ts';
import type { Entrant } from './entrants.ts';
import { roundRobin } from './schedule.ts';
import { Side, type LeagueOptions } from './side.ts';

/** More than one to a core on a small machine, since a match often only waits for a program that hangs. */
const MATCHES_AT_ONCE = Math.max(4, availableParallelism());

/** A program that has timed out before its first move in this many matches, and never moved, is not waited for again. */
const MAX_SILENT_MATCHES = 2;

/** How one match went for one of its two entrants. Forfeited rounds count as losses too. */
export interface Outcome {
  entrant: Entrant;
  opponent: Entrant;
  wins: number;
  losses: number;
  ties: number;
  forfeits: number;
  fault: ProgramFault | null;
  hasSpareMoves: boolean;
}

export interface Watcher {
  /** Stops the league, with its programs. */
  signal: AbortSignal;
  /** Hears of each round that is played or forfeited. */
  onRounds(count: number): void;
}

/** Plays every pair once. The outcomes are in the order of the schedule, however long each match took. */
export async function playLeague(
  entrants: readonly Entrant[],
  options: LeagueOptions,
  watcher: Watcher,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const stage of roundRobin(entrants)) {
    const queue = stage.entries();
    const played: Pair<Outcome>[] = [];
    const playFromQueue = async (): Promise<void> => {
      for (const [index, pair] of queue) {
        const silences = pairOf((seat) => lastingSilence(pair[seat], outcomes, options));
        played[index] = await playMatch(pair, silences, options, watcher);
      }
    };
    const workers = Array.from({ length: MATCHES_AT_ONCE }, playFromQueue);
    // If one fails, the others must have stopped their programs before that is passed on.
    await Promise.allSettled(workers);
    await Promise.all(workers);
    outcomes.push(...played.flat());
  }
  return outcomes;
}

function lastingSilence(
  entrant: Entrant,
  earlier: readonly Outcome[],
  { rounds }: LeagueOptions,
): ProgramFault | null {
  const own = earlier.filter((outcome) => outcome.entrant === entrant);
  const wasSilent = own.every(({ fault, forfeits }) => fault?.isTimeOut && forfeits === rounds);
  return wasSilent && own.length >= MAX_SILENT_MATCHES ? (own[0]?.fault ?? null) : null;
}

/** A fault ends the match. Its side loses the rounds that are left, and the other wins them unless it failed too. */
async function playMatch(
  entrants: Pair<Entrant>,
  knownFaults: Pair<ProgramFault | null>,
  options: LeagueOptions,
  watcher: Watcher,
): Promise<Pair<Outcome>> {
  const sides = pairOf((seat) => new Side(entrants[seat], entrants[otherSeat(seat)], options));
  const stop = (): Promise<unknown> => Promise.all(sides.map((side) => side.stop()));
  const onAbort = (): void => void stop();
  watcher.signal.addEventListener('abort', onAbort);
  try {
    const { tally, faults } = await playRounds(sides, knownFaults, options, watcher);
    const left = options.rounds - roundsPlayed(tally);
    watcher.onRounds(left);
    const spare = await Promise.all(SEATS.map(async (seat) => faults[seat] === null && sides[seat].finish()));
    return pairOf((seat) => {
      const forfeits = faults[seat] === null ? 0 : left;
      return {
        entrant: entrants[seat],
        opponent: entrants[otherSeat(seat)],
        wins: tally.score[seat] + left - forfeits,
        losses: tally.score[otherSeat(seat)] + forfeits,
        ties: tally.ties,
        forfeits,
        fault: faults[seat],
        hasSpareMoves: spare[seat] === true,
      };
    });
  } finally {
    watcher.signal.removeEventListener('abort', onAbort);
    await stop();
  }
}

async function playRounds(
  sides: Pair<Side>,
  knownFaults: Pair<ProgramFault | null>,
  { rules, rounds }: LeagueOptions,
  watcher: Watcher,
): Promise<{ tally: Tally; faults: Pair<ProgramFault | null> }> {
  let tally = emptyTally();
  while (roundsPlayed(tally) < rounds) {
    watcher.signal.throwIfAborted();
    const choices = await Promise.all([
      knownFaults[0] ?? sides[0].choose(),
      knownFaults[1] ?? sides[1].choose(),
    ]);
    watcher.signal.throwIfAborted();
    const [first, second] = choices;
    if (first instanceof ProgramFault || second instanceof ProgramFault) {
      const faultIn = (choice: unknown): ProgramFault | null =>
        choice instanceof ProgramFault ? choice : null;
      return { tally, faults: [faultIn(first), faultIn(second)] };
    }
    tally = addRound(tally, judge(rules, [first, second]).winner);
    sides[0].observe(first, second);
    sides[1].observe(second, first);
    watcher.onRounds(1);
    // Two built-in bots never wait for anything, and would hold up the other matches and Ctrl-C.
    await nextTurn();
  }
  return { tally, faults: [null, null] };
}

function pairOf<T>(make: (seat: 0 | 1) => T): Pair<T> {
  return [make(0), make(1)];
}
