import { THROWDOWN } from '../contender.ts';
import { pick } from '../figure.ts';
import { many } from '../load/many.ts';
import { playAll, rush } from '../load/rush.ts';
import { Table } from '../load/table.ts';
import type { Scenario, Stage, Started } from '../stage.ts';

const ROOMS = 10;
const [EARLY, LATE] = [10, 9000];

/** A match ends at round 10,000, so all the runs must fit into this many. */
const ROUNDS_LEFT = 1000;

export const long: Scenario = {
  name: 'long',
  method: 'Ten new rooms, and ten that are past round 9,000, each play up to 140 rounds.',
  contenders: ['sqlite'],
  onRequest: ['redis'],
  async measure(stage) {
    const rounds = Math.min(140, Math.floor(ROUNDS_LEFT / (stage.runs + 1)));
    const runs = await stage.interleave(async (name) => {
      const server = await stage.start(name);
      const costIn = async (tables: Table[]): Promise<number> =>
        (await rush(server, tables, 'in turn', (played) => played < rounds)).microsecondsPerRound;
      const old = await tablesAt(stage, server, LATE);
      const run = async (): Promise<{ early: number; late: number }> => ({
        early: await costIn(await tablesAt(stage, server, EARLY)),
        late: await costIn(old),
      });
      await run();
      return run;
    });
    const early = pick(runs, (run) => run.early);
    return [
      { label: 'CPU per round, from round 10', unit: 'µs', samples: early },
      {
        label: 'The same from round 9,000',
        unit: 'µs',
        samples: pick(runs, (run) => run.late),
        targets: [{ who: THROWDOWN, of: early, atMost: 1.2 }],
      },
    ];
  },
};

async function tablesAt(stage: Stage, server: Started, round: number): Promise<Table[]> {
  const tables = await many(ROOMS, () => Table.open(server));
  for (let reached = 1; reached < round; reached += 1000) {
    if (reached > 1) stage.say(`round ${reached} of ${round}`);
    await playAll(tables, 'together', (played) => played < Math.min(1000, round - reached));
  }
  return tables;
}
