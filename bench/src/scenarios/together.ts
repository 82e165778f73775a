import { EVERYBODY, THROWDOWN } from '../contender.ts';
import { pick } from '../figure.ts';
import { prepareRush } from '../load/rush.ts';
import type { Scenario } from '../stage.ts';

/** Throwdown's easy case: moves that arrive in one turn of the event loop share a write and a view. */
export const together: Scenario = {
  name: 'together',
  method:
    'As `busy`, with both moves sent at once. This favours Throwdown, which stores and tells them as one ' +
    'change.',
  contenders: EVERYBODY,
  mostRuns: 3,
  async measure(stage) {
    const costs = await stage.interleave(async (name) => prepareRush(await stage.start(name), 'together'));
    return [
      {
        label: 'Rounds per CPU-second, both moves sent at once',
        unit: '',
        samples: pick(costs, (cost) => cost.roundsPerCpuSecond),
        targets: [{ who: THROWDOWN, of: 'floor' }],
      },
    ];
  },
};
