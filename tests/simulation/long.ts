// npm run simulate [-- --first <seed> --seeds <count>]
import { parseArgs } from 'node:util';
import { simulate } from './simulation.ts';

const { values } = parseArgs({
  options: { first: { type: 'string', default: '0' }, seeds: { type: 'string', default: '300' } },
});
if (!/^\d+$/.test(values.first) || !/^[1-9]\d*$/.test(values.seeds)) {
  console.error('Give --first a seed, such as 0, and --seeds a count, such as 300.');
  process.exit(2);
}

const [first, end] = [Number(values.first), Number(values.first) + Number(values.seeds)];
const totals = {};
for (let seed = first; seed < end; seed++) {
  for (const games of ['rooms', 'parties']) {
    const { counts } = await simulate(seed, { games }).catch((error) => {
      console.error(`${error.message}\nTo run it again: npm run simulate -- --first ${seed} --seeds 1`);
      process.exit(1);
    });
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
  }
}
console.table(Object.fromEntries(Object.entries(totals).sort()));
console.log(`Seeds ${first} to ${end - 1} kept every invariant, in ${Math.round(process.uptime())} s.`);
