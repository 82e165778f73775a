import { pick } from '../figure.ts';
import { prepareRush, type Cost } from '../load/rush.ts';
import { filledStores } from '../load/visits.ts';
import type { Scenario } from '../stage.ts';

export const stored: Scenario = {
  name: 'stored',
  method:
    'As `busy`, on a store of 1,000 played rooms, and on one that also has 99,000 copies of one of them.',
  contenders: ['sqlite'],
  async measure(stage) {
    const runs = await stage.interleave(async (name) => {
      async function among(folder: string): Promise<() => Promise<Cost>> {
        return prepareRush(await stage.start(name, folder), 'in turn');
      }
      const stores = await filledStores(stage);
      const [large, small] = [await among(stores.large), await among(stores.small)];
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
