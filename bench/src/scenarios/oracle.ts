import { THROWDOWN } from '../contender.ts';
import { pick } from '../figure.ts';
import { prepareRush } from '../load/rush.ts';
import type { Scenario } from '../stage.ts';

export const oracle: Scenario = {
  name: 'oracle',
  method: 'As `busy`, with one person against Oracle in each room.',
  contenders: THROWDOWN,
  async measure(stage) {
    const costs = await stage.interleave(async (name) =>
      prepareRush(await stage.start(name), 'in turn', 'adaptive'),
    );
    return [
      {
        label: 'Rounds per CPU-second against Oracle',
        unit: '',
        samples: pick(costs, (cost) => cost.roundsPerCpuSecond),
      },
    ];
  },
};
