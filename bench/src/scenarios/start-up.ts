import { pick, type Figure } from '../figure.ts';
import { Table } from '../load/table.ts';
import { filledStores } from '../load/visits.ts';
import type { Scenario } from '../stage.ts';

export const startUp: Scenario = {
  name: 'start-up',
  method:
    'A server is launched on each of the stores of `stored`, and one round is played. Redis is left out ' +
    'of both, since it holds every room in memory, and so grows with them.',
  contenders: ['sqlite'],
  async measure(stage) {
    const runs = await stage.interleave(async (name) => {
      async function startOn(folder: string): Promise<{ ms: number; MB: number }> {
        const began = performance.now();
        const server = await stage.start(name, folder);
        await (await Table.open(server)).play();
        const ms = performance.now() - began;
        const { resident } = await server.memory();
        await server.stop('SIGTERM');
        return { ms, MB: resident / 1e6 };
      }
      const { small, large } = await filledStores(stage);
      await startOn(small);
      return async () => ({ small: await startOn(small), large: await startOn(large) });
    });
    function compared(what: string, unit: 'ms' | 'MB'): Figure[] {
      const small = pick(runs, (run) => run.small[unit]);
      return [
        { label: `${what}, with 1,000 stored rooms`, unit, samples: small },
        {
          label: `${what}, with 100,000`,
          unit,
          samples: pick(runs, (run) => run.large[unit]),
          targets: [{ who: ['sqlite'], of: small, atMost: 1.2 }],
        },
      ];
    }
    return [...compared('Launch to first reveal', 'ms'), ...compared('Resident memory then', 'MB')];
  },
};
