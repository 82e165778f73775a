import { parseArgs } from 'node:util';
import { benchCost } from './bench/cost.ts';
import { benchFolds, benchPeople } from './bench/people.ts';
import { benchPrograms } from './bench/programs.ts';
import { runTool, typedPath } from './command.ts';

const USAGE = 'Usage: npm run bots:bench -- people FOLDER | folds FOLDER | programs [MATCHES] | cost';

await runTool(() => {
  const [part, argument, ...rest] = parseArgs({ allowPositionals: true }).positionals;
  if (rest.length > 0) throw new Error(USAGE);
  if (part === 'people' && argument) benchPeople(typedPath(argument));
  else if (part === 'folds' && argument) benchFolds(typedPath(argument));
  else if (part === 'programs' && /^[1-9]\d*$/.test(argument ?? '100'))
    benchPrograms(Number(argument ?? 100));
  else if (part === 'cost' && !argument) benchCost();
  else throw new Error(USAGE);
});
