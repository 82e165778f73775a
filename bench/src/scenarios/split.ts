import { pick } from '../figure.ts';
import { prepareRush } from '../load/rush.ts';
import type { Scenario } from '../stage.ts';

/** Redis's hard case: a room's players are on different servers, so every change passes through it. */
export const split: Scenario = {
  name: 'split',
  method:
    "As `busy`, with each room's players on two servers that share a Redis. The CPU time is that of all " +
    "three, and the bytes are the growth of Redis's `used_memory`.",
  contenders: ['redis', 'floor'],
  async measure(stage) {
    const costs = await stage.interleave(async (name) => {
      const server = await stage.start(name);
      const { store } = server;
      const run = await prepareRush({ ...server, guestUrl: await store?.addServer() }, 'in turn');
      return async () => {
        if (store === undefined) return { ...(await run()), microseconds: NaN, bytes: NaN };
        const before = { cpu: await store.cpu(), memory: await store.memory() };
        const { rounds, roundsPerCpuSecond } = await run();
        return {
          roundsPerCpuSecond,
          microseconds: (((await store.cpu()) - before.cpu) * 1e6) / rounds,
          bytes: ((await store.memory()) - before.memory) / rounds,
        };
      };
    });
    const ofRedis = new Map([...costs].filter(([name]) => name === 'redis'));
    return [
      {
        label: 'Rounds per CPU-second, with the players on two servers',
        unit: '',
        samples: pick(costs, (cost) => cost.roundsPerCpuSecond),
        targets: [{ who: ['redis'], of: 'floor', atLeast: 0.7 }],
      },
      { label: "Redis's own CPU per round", unit: 'µs', samples: pick(ofRedis, (cost) => cost.microseconds) },
      { label: 'Bytes that Redis keeps per round', unit: '', samples: pick(ofRedis, (cost) => cost.bytes) },
    ];
  },
};
