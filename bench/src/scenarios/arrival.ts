import { THROWDOWN } from '../contender.ts';
import { pick, rounded } from '../figure.ts';
import { many } from '../load/many.ts';
import { Table } from '../load/table.ts';
import type { Scenario, Started } from '../stage.ts';

const [SMALL, LARGE] = [500, 2000];

/** If a crowd costs in proportion to its size, each spectator costs the same in a large one as in a small one. */
export const arrival: Scenario = {
  name: 'arrival',
  method:
    '2,000 spectators enter four rooms, and then 2,000 enter one, until all have been told their number.',
  contenders: THROWDOWN,
  onRequest: ['floor'],
  mostRuns: 3,
  async measure(stage) {
    const runs = await stage.interleave(async (name) => {
      const server = await stage.start(name);
      await microsecondsEach(server, LARGE);
      return async () => ({
        small: await microsecondsEach(server, SMALL),
        large: await microsecondsEach(server, LARGE),
      });
    });
    const small = pick(runs, (run) => run.small);
    return [
      { label: `CPU per arriving spectator, in a crowd of ${SMALL}`, unit: 'µs', samples: small },
      {
        label: `The same in a crowd of ${rounded(LARGE)}`,
        unit: 'µs',
        samples: pick(runs, (run) => run.large),
        targets: [{ who: THROWDOWN, of: small, atMost: 1.2 }],
      },
    ];
  },
};

/** As many arrive whatever the crowd's size, in several rooms if need be, so that only that size differs. */
async function microsecondsEach(server: Started, crowd: number): Promise<number> {
  const tables = await many(LARGE / crowd, () => Table.open(server));
  // The server answers in order, so by the end of a round it has seen the last crowd out.
  await Promise.all(tables.map((table) => table.play()));
  const before = await server.cpu();
  for (const table of tables) await table.admit(server, crowd);
  for (const table of tables) await table.counted(crowd);
  const seconds = (await server.cpu()) - before;
  for (const table of tables) table.leave();
  return (seconds * 1e6) / LARGE;
}
