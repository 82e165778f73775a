import { THROWDOWN } from '../contender.ts';
import { pick } from '../figure.ts';
import { busyRooms, rush } from '../load/rush.ts';
import type { Scenario } from '../stage.ts';

export const oracle: Scenario = {
  name: 'oracle',
  contenders: THROWDOWN,
  async measure(stage) {
    const costs = await stage.interleave(async (name) => {
      const server = await stage.start(name);
      const tables = await busyRooms(server, 'in turn', 'adaptive');
      return () => rush(server, tables, 'in turn');
    });
    return [
      {
        label: 'Rounds per CPU-second against Oracle',
        unit: '',
        samples: pick(costs, (cost) => cost.roundsPerCpuSecond),
      },
    ];
  },
};
