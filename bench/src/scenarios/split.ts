import { pick } from '../figure.ts';
import { prepareRush } from '../load/rush.ts';
import type { Scenario } from '../stage.ts';

/** Redis's hard case: a room's players are on different servers, so every broadcast passes through it. */
export const split: Scenario = {
  name: 'split',
  contenders: ['redis'],
  async measure(stage) {
    const costs = await stage.interleave(async (name) => {
      const server = await stage.start(name);
      const { store } = server;
      if (store === undefined) throw new Error(`${name} has no store to share.`);
      const run = await prepareRush({ ...server, guestUrl: await store.addServer() }, 'in turn');
      return async () => {
        const before = { cpu: await store.cpu(), memory: await store.memory() };
        const { rounds, roundsPerCpuSecond } = await run();
        return {
          roundsPerCpuSecond,
          microseconds: (((await store.cpu()) - before.cpu) * 1e6) / rounds,
          bytes: ((await store.memory()) - before.memory) / rounds,
        };
      };
    });
    return [
      {
        label: 'Rounds per CPU-second, with the players on two servers',
        unit: '',
        samples: pick(costs, (cost) => cost.roundsPerCpuSecond),
      },
      { label: "Redis's own CPU per round", unit: 'µs', samples: pick(costs, (cost) => cost.microseconds) },
      { label: 'Bytes that Redis keeps per round', unit: '', samples: pick(costs, (cost) => cost.bytes) },
    ];
  },
};
