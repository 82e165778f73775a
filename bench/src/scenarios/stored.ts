import { pick } from '../figure.ts';
import { prepareRush, type Cost } from '../load/rush.ts';
import { FEW_ROOMS, filledStore, MANY_ROOMS } from '../load/visits.ts';
import type { Scenario } from '../stage.ts';

export const stored: Scenario = {
  name: 'stored',
  contenders: ['sqlite'],
  async measure(stage) {
    const runs = await stage.interleave(async (name) => {
      async function among(rooms: number): Promise<() => Promise<Cost>> {
        return prepareRush(await stage.start(name, await filledStore(stage, rooms)), 'in turn');
      }
      const [large, small] = [await among(MANY_ROOMS), await among(FEW_ROOMS)];
      return async () => ({ small: await small(), large: await large() });
    });
    const small = pick(runs, (run) => run.small.microsecondsPerRound);
    return [
      { label: 'CPU per round, with 1,000 stored rooms', unit: 'µs', samples: small },
      {
        label: 'The same with 100,000',
        unit: 'µs',
        samples: pick(runs, (run) => run.large.microsecondsPerRound),
        targets: [{ who: ['sqlite'], of: small, atMost: 1.2 }],
      },
    ];
  },
};
