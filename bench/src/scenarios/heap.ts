import { setTimeout as sleep } from 'node:timers/promises';
import { THROWDOWN } from '../contender.ts';
import { pick } from '../figure.ts';
import { FEW_ROOMS, keepStore, MANY_ROOMS, visitRooms } from '../load/visits.ts';
import type { Scenario } from '../stage.ts';

/** Longer than the server takes to notice that a room has been left. */
const SETTLE_MS = 1000;

export const heap: Scenario = {
  name: 'heap',
  contenders: ['sqlite'],
  onRequest: ['redis'],
  mostRuns: 1,
  async measure(stage) {
    const runs = await stage.afresh(async (name) => {
      const server = await stage.start(name);
      async function megabytesAfter(rooms: number): Promise<number> {
        await visitRooms(stage, server, rooms);
        await sleep(SETTLE_MS);
        return (await server.memory()).heap / 1e6;
      }
      const warm = await megabytesAfter(FEW_ROOMS);
      const worn = await megabytesAfter(MANY_ROOMS - FEW_ROOMS);
      await server.stop('SIGTERM');
      if (name === 'sqlite') keepStore(server.folder, MANY_ROOMS);
      return { warm, worn };
    });
    const warm = pick(runs, (run) => run.warm);
    return [
      { label: 'Heap once 1,000 rooms have been played and left', unit: 'MB', samples: warm },
      {
        label: 'The same after 100,000',
        unit: 'MB',
        samples: pick(runs, (run) => run.worn),
        targets: [{ who: THROWDOWN, of: warm, atMost: 1.2 }],
      },
    ];
  },
};
