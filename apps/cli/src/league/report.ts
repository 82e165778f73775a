import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';
import { paint } from '../colour.ts';
import { counted } from '../grammar.ts';
import type { Entrant } from './entrants.ts';
import type { Outcome } from './matches.ts';

/** How many of a program's different faults are shown. */
const SHOWN_FAULTS = 3;

export interface Standing {
  name: string;
  /** Equals share one. */
  place: number;
  wins: number;
  losses: number;
  ties: number;
  forfeits: number;
  /** Wins less losses, as a share of all its rounds. */
  edge: number;
  outcomes: Outcome[];
}

/** Best first, and equals in the order in which they were given. */
export function standingsOf(entrants: readonly Entrant[], all: readonly Outcome[]): Standing[] {
  const totals = entrants.map((entrant) => {
    const outcomes = all.filter((outcome) => outcome.entrant === entrant);
    const sum = (count: 'wins' | 'losses' | 'ties' | 'forfeits'): number =>
      outcomes.reduce((total, outcome) => total + outcome[count], 0);
    const [wins, losses, ties, forfeits] = [sum('wins'), sum('losses'), sum('ties'), sum('forfeits')];
    return {
      name: entrant.name,
      wins,
      losses,
      ties,
      forfeits,
      edge: (wins - losses) / (wins + losses + ties),
      outcomes,
    };
  });
  return totals
    .map((total) => ({ ...total, place: 1 + totals.filter(({ edge }) => edge > total.edge).length }))
    .sort((a, b) => a.place - b.place);
}

export function table(standings: readonly Standing[]): string[] {
  const rows = standings.map(({ place, name, wins, losses, ties, edge, forfeits }) =>
    [place, name, wins, losses, ties, signed(edge, 3), forfeits].map(String),
  );
  return [
    ...aligned([['Place', 'Bot', 'Wins', 'Losses', 'Ties', 'Edge', 'Forfeited'], ...rows]),
    paint('faint', 'Counted in rounds. Edge is wins less losses, as a share of all rounds.'),
  ];
}

/** In as many blocks of columns as it takes to fit `width`. */
export function crossTable(standings: readonly Standing[], width: number): string[] {
  const labels = standings.map(({ name }, index) => [String(index + 1), name]);
  const cells = standings.map(({ outcomes }) =>
    standings.map(({ name }) => {
      const outcome = outcomes.find(({ opponent }) => opponent.name === name);
      return outcome ? `${signed(outcome.wins - outcome.losses, 0)}${outcome.fault ? '!' : ' '}` : '· ';
    }),
  );
  const headings = standings.map((_, index) => `${index + 1} `);
  const labelWidth = widest(aligned(labels));
  const perBlock = Math.max(
    1,
    Math.floor((width - labelWidth) / (widest([...cells.flat(), ...headings]) + 2)),
  );

  const lines = [];
  for (let first = 0; first < standings.length; first += perBlock) {
    const block = (row: string[] = []): string[] => row.slice(first, first + perBlock);
    const rows = labels.map((label, index) => [...label, ...block(cells[index])]);
    lines.push('', ...aligned([['', '', ...block(headings)], ...rows]));
  }
  return [...lines, paint('faint', "The row's wins less its losses against the column. ! marks a forfeit.")];
}

/** What to pass on to each author whose program went wrong. */
export function faultReports(standings: readonly Standing[], rounds: number): string[] {
  return standings.flatMap(({ name, forfeits, outcomes }) => {
    const lines = describeFaults(outcomes, rounds);
    if (outcomes.some(({ hasSpareMoves }) => hasSpareMoves))
      lines.push(
        '  It printed more moves than it was asked for, and they were played in order. Print one for each "choose".',
      );
    if (lines.length === 0) return [];
    const heading =
      forfeits === 0 ? `${name} forfeited nothing, but:` : `${name} forfeited ${counted(forfeits, 'round')}:`;
    return ['', paint('yellow', heading), ...lines];
  });
}

function describeFaults(outcomes: readonly Outcome[], rounds: number): string[] {
  const faults = outcomes.flatMap(({ fault, opponent, forfeits }) => {
    if (fault === null) return [];
    const text = [`It ${fault.message}`, ...fault.errorOutput.map((line) => `  | ${line}`)];
    const kind = `${fault.message} ${fault.errorOutput.at(-1) ?? ''}`;
    return [{ kind, text, when: `In round ${rounds - forfeits + 1} against ${opponent.name}` }];
  });
  const different = faults.filter(
    ({ kind }, index) => faults.findIndex((each) => each.kind === kind) === index,
  );
  const lines = different.slice(0, SHOWN_FAULTS).flatMap(({ kind, text, when }) => {
    const others = faults.filter((each) => each.kind === kind).length - 1;
    const also = others === 0 ? '' : `, and against ${counted(others, 'other')}`;
    return [`  ${when}${also}:`, ...text.map((line) => `    ${line}`)];
  });
  const unshown = different.length - SHOWN_FAULTS;
  return unshown > 0 ? [...lines, `  It failed in ${counted(unshown, 'more way')}.`] : lines;
}

export function csvOf(standings: readonly Standing[]): string {
  const rows = standings.map(({ name, wins, losses, ties, edge }) => [
    // A spreadsheet would run a name like "=1+1.py" as a formula.
    name.replace(/^(?=[=+\-@])/, "'"),
    wins,
    losses,
    ties,
    Number(edge.toFixed(4)),
  ]);
  return stringify([['bot', 'wins', 'losses', 'ties', 'edge'], ...rows]);
}

/** The second column, which has the names, is aligned left and the others right. */
function aligned(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widest(rows.map((row) => row[column] ?? '')));
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return column === 1 ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

function signed(value: number, digits: number): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(digits)}`;
}
