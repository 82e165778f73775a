import { setMaxListeners } from 'node:events';
import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { counted } from '../grammar.ts';
import { readEntrants, type Entrant } from './entrants.ts';
import { playLeague, type Outcome } from './matches.ts';
import { Progress } from './progress.ts';
import { crossTable, csvOf, faultReports, standingsOf, table } from './report.ts';
import type { LeagueOptions } from './side.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function league(bots: readonly string[], options: LeagueOptions, csv?: string): Promise<void> {
  const entrants = readEntrants(bots);
  if (csv !== undefined) checkCsvPath(csv, entrants);
  const { rounds, seed } = options;
  console.log(`${entrants.length} bots, ${counted(rounds, 'round')} a match, seed ${seed}.`);
  if (entrants.some((entrant) => 'file' in entrant))
    console.log('The programs run with your rights, and are not sandboxed.');

  const standings = standingsOf(entrants, await playWithProgress(entrants, options));
  const width = process.stdout.isTTY ? process.stdout.columns || Infinity : Infinity;
  // The table comes last, so that it is what stays on the screen.
  const lines = [
    ...faultReports(standings, rounds),
    ...crossTable(standings, width),
    '',
    ...table(standings),
  ];
  console.log(lines.join('\n'));
  if (csv !== undefined) writeFileSync(csv, csvOf(standings));
}

async function playWithProgress(entrants: readonly Entrant[], options: LeagueOptions): Promise<Outcome[]> {
  const matches = (entrants.length * (entrants.length - 1)) / 2;
  const progress = new Progress(matches * options.rounds);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const stop = (): void =>
    stopping.abort(new Error('The league was stopped before its end, with all its programs.'));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    return await playLeague(entrants, options, {
      signal: stopping.signal,
      onRounds: (count) => progress.add(count),
    });
  } finally {
    progress.close();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** Checked beforehand, since a league can take minutes. */
function checkCsvPath(csv: string, entrants: readonly Entrant[]): void {
  // `--csv class/*.py`, with the file's name forgotten, would overwrite the first student's work.
  if (
    /\.(py|m?js)$/i.test(csv) ||
    entrants.some((each) => 'file' in each && resolve(each.file) === resolve(csv))
  )
    throw new Error(`--csv would overwrite the program ${csv}. Give a name such as results.csv.`);
  if (existsSync(csv) && statSync(csv).isDirectory())
    throw new Error(`--csv needs a file, and ${csv} is a folder.`);
  try {
    accessSync(existsSync(csv) ? csv : dirname(csv), constants.W_OK);
  } catch (cause) {
    throw new Error(`${csv} cannot be written: ${(cause as Error).message}.`, { cause });
  }
}
