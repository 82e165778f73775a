import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type as system } from 'node:os';
import { format, resolveConfig } from 'prettier';
import { EVERYBODY, TITLES } from '../contender.ts';
import { describe, verdicts, type Figure } from '../figure.ts';
import { inProject } from '../places.ts';
import { svgOf } from './chart.ts';

const PAGE = inProject('docs/performance.md');
const FIGURES = /(?<=<!-- figures -->\n)[^]*(?=<!-- \/figures -->)/;
const CHART = '![Rounds per CPU-second for each contender](images/performance.svg)';
const HEADINGS = [
  'scenario',
  'figure',
  ...EVERYBODY.map((name) => TITLES[name]),
  'runs',
  'against the target',
];

export const MACHINE =
  `Measured on ${availableParallelism()} cores (${cpus()[0]?.model.trim() ?? process.arch}) with ` +
  `${Math.round(totalmem() / 2 ** 30)} GiB, ${system()} and Node ${process.versions.node}.`;

/** Says, before any time is spent, why figures could not be written. */
export function obstacleToWriting(partly: boolean): string | null {
  const written = FIGURES.exec(readFileSync(PAGE, 'utf8'))?.[0];
  if (written === undefined)
    return 'docs/performance.md has lost its <!-- figures --> and <!-- /figures --> lines.';
  if (partly && written.trim() !== '' && !written.includes(MACHINE))
    return 'The figures in docs/performance.md are from another machine or Node. Write them all, without --only.';
  return null;
}

/** Replaces the rows of the scenarios that were measured. The others stay, if they are from this machine. */
export async function writePage(scenarios: string[], measured: Map<string, Figure[]>): Promise<void> {
  const page = readFileSync(PAGE, 'utf8');
  const earlier = page.includes(MACHINE) ? (FIGURES.exec(page)?.[0].split('\n') ?? []) : [];
  const rows = scenarios.flatMap(
    (scenario) =>
      measured.get(scenario)?.map((figure) => rowOf(scenario, figure)) ??
      earlier.filter((line) => line.startsWith(`| \`${scenario}\` `)),
  );

  const headline = measured.get('busy')?.[0];
  if (headline !== undefined) {
    mkdirSync(inProject('docs/images'), { recursive: true });
    writeFileSync(inProject('docs/images/performance.svg'), svgOf(headline));
  }
  const chart = headline !== undefined || earlier.includes(CHART) ? CHART : '';
  const table = [line(HEADINGS), line(HEADINGS.map(() => '---')), ...rows].join('\n');
  const text = page.replace(FIGURES, () => `\n${[chart, MACHINE, table].join('\n\n')}\n\n`);
  writeFileSync(PAGE, await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

function rowOf(scenario: string, figure: Figure): string {
  const [runs = []] = figure.samples.values();
  return line([
    `\`${scenario}\``,
    figure.label,
    ...EVERYBODY.map((name) => describe(figure, name)),
    String(runs.length),
    verdicts(figure)
      .map(({ text, met }) => (met === false ? `**${text}**` : text))
      .join('<br>'),
  ]);
}

function line(cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}
