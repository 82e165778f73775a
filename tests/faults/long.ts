// npm run faults -- [--first N] [--parts N] [--jobs N]
import { parseArgs } from 'node:util';
import { faultRun } from './run.ts';

const FAULTS_PER_PART = 25;
const PARTS = 40;
const BAD = ['lost', 'countedTwice', 'unfinished', 'disputed', 'brokenOff'];

const option = (value) => ({ type: 'string', default: String(value) });
const { values } = parseArgs({ options: { first: option(1), parts: option(PARTS), jobs: option(4) } });
const [first, count, jobs] = [values.first, values.parts, values.jobs].map(Number);
if (![first, count, jobs].every((value) => Number.isInteger(value) && value > 0))
  throw new Error('--first, --parts and --jobs take whole numbers from 1.');

// A part's number is its seed. Parts share nothing, so their counts add up.
const waiting = Array.from({ length: count }, (_, index) => first + index).filter((part) => part <= PARTS);
const totals = {};

async function runPart(part) {
  const store = part <= 2 ? 'sqlite' : part <= 4 ? 'redis' : 'cluster';
  const onFault = (done, name) => console.error(`part ${part}, fault ${done}: ${name}`);
  const figures = await faultRun({ store, faults: FAULTS_PER_PART, tables: 8, seed: part, onFault }).catch(
    (error) => {
      console.error(`part ${part} broke off:`, error);
      return { brokenOff: 1 };
    },
  );
  console.log(JSON.stringify({ part, store, ...figures }));
  for (const [name, found] of Object.entries(figures))
    totals[name] = { ...totals[name], [store]: (totals[name]?.[store] ?? 0) + found };
}

await Promise.all(
  Array.from({ length: jobs }, async () => {
    while (waiting.length > 0) await runPart(waiting.shift());
  }),
);
console.table(totals);

const failed = BAD.flatMap((name) => Object.values(totals[name] ?? {})).some(Boolean);
console.log(`${failed ? 'FAILED' : 'Passed'} in ${Math.round(process.uptime())} s.`);
process.exit(Number(failed));
