// npm run faults
import { faultRun } from './run.ts';

const figures = {};
async function run(store, kills) {
  let done = 0;
  const onKill = () => console.error(`${store}: kill ${++done} of ${kills}`);
  for (const [name, count] of Object.entries(await faultRun({ store, kills, tables: 30, onKill })))
    figures[name] = { ...figures[name], [store]: count };
}

// Both are waited for, so that a failure of one leaves no process of the other behind.
for (const { reason } of await Promise.allSettled([run('sqlite', 34), run('redis', 66)]))
  if (reason) throw reason;
console.table(figures);

const { lost, countedTwice, unfinished, disputed } = figures;
const failed = [lost, countedTwice, unfinished, disputed].flatMap(Object.values).some(Boolean);
console.log(`${failed ? 'FAILED' : 'Passed'} in ${Math.round(process.uptime())} s.`);
process.exitCode = Number(failed);
