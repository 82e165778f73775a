import { EVERYBODY } from '../contender.ts';
import { median } from '../figure.ts';
import { Table } from '../load/table.ts';
import type { Scenario } from '../stage.ts';

const SPECTATORS = 2000;
const ROUNDS = 5;

export const fanOut: Scenario = {
  name: 'fan-out',
  method: 'The median of five rounds, from sending the second move until the last spectator has the reveal.',
  contenders: EVERYBODY,
  async measure(stage) {
    const samples = await stage.interleave(async (name) => {
      const server = await stage.start(name);
      const table = await Table.open(server);
      await table.admit(server, SPECTATORS);
      async function run(): Promise<number> {
        const delays = [];
        while (delays.length < ROUNDS) delays.push(await table.play());
        return median(delays);
      }
      await run();
      return run;
    });
    return [
      {
        label: 'One reveal to 2,000 spectators',
        unit: 'ms',
        samples,
        charted: true,
        targets: [{ who: ['sqlite'], of: 'floor', atMost: 1.2 }],
      },
    ];
  },
};
