import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BOT_NAMES, STRATEGIES, type Strategy } from '@throwdown/bots';
import { printable } from '@throwdown/protocol';
import { isProgram } from '../programs/launch.ts';

export type Entrant = { name: string } & ({ file: string } | { strategy: Strategy });

/** The bots that the command line names, each under a name of its own. A folder stands for the programs in it. */
export function readEntrants(typed: readonly string[]): Entrant[] {
  const entrants = typed.flatMap(entrantsIn);
  if (entrants.length < 2)
    throw new Error('A league needs at least two bots. Add oracle or robot to try out a single one.');

  // Everybody's file may be called bot.py, in a folder of their own.
  const isShared = (name: string): boolean => entrants.filter((each) => each.name === name).length > 1;
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    const wanted = 'file' in entrant && isShared(entrant.name) ? printable(entrant.file) : entrant.name;
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
    taken.add(name);
    return { ...entrant, name };
  });
}

function entrantsIn(typed: string): Entrant[] {
  const strategy = STRATEGIES.find((each) => BOT_NAMES[each].toLowerCase() === typed.trim().toLowerCase());
  if (strategy !== undefined) return [{ name: BOT_NAMES[strategy], strategy }];

  const stats = statSync(typed, { throwIfNoEntry: false });
  if (stats === undefined)
    throw new Error(
      `${typed} is not a file, a folder, oracle or robot. Put quotes around a name with spaces.`,
    );
  const files = stats.isDirectory() ? programsIn(typed) : [typed];
  return files.map((file) => ({ name: printable(basename(file)), file }));
}

function programsIn(folder: string): string[] {
  const paths = readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name));
  for (const path of paths.filter((each) => !isProgram(each))) {
    const why = statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? `it is a folder. To enter the programs in each folder, add ${join(folder, '*/')}`
      : 'it is not a .py, .js or .mjs file, or an executable.';
    console.error(printable(`Left out ${path}: ${why}`));
  }
  return paths.filter(isProgram);
}
