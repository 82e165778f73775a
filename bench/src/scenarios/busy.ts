import { EVERYBODY } from '../contender.ts';
import { pick } from '../figure.ts';
import { BUSY_ROOMS, prepareRush } from '../load/rush.ts';
import type { Scenario } from '../stage.ts';

/** The headline. The moves come one after the other, as people's do, so each is stored and told by itself. */
export const busy: Scenario = {
  name: 'busy',
  method:
    '200 rooms play flat out for 1.5 s. The second move is sent once both players have seen that the ' +
    'first is locked. Bytes are those of both players, in both directions, above TCP. While the load uses' +
    ' less CPU than the server, the server sets the pace.',
  contenders: [...EVERYBODY, 'storing-floor'],
  onRequest: ['baseline'],
  async measure(stage) {
    const costs = await stage.interleave(async (name) => prepareRush(await stage.start(name), 'in turn'));
    return [
      {
        label: `Rounds per CPU-second, ${BUSY_ROOMS} busy rooms`,
        unit: '',
        samples: pick(costs, (cost) => cost.roundsPerCpuSecond),
        charted: true,
        forHosts: 'Rounds a second on one core, with every move stored',
        targets: [
          { who: ['sqlite'], of: 'storing', atLeast: 1 },
          { who: ['sqlite'], of: 'floor', atLeast: 0.8 },
          { who: ['sqlite'], of: 'boardgame', atLeast: 2.5 },
          { who: ['sqlite'], of: 'colyseus' },
          { who: ['sqlite'], of: 'baseline', atLeast: 0.9 },
          { who: ['redis'], of: 'floor', atLeast: 0.5 },
          { who: ['storing-floor'], of: 'storing' },
        ],
      },
      {
        label: 'Bytes per round',
        unit: '',
        samples: pick(costs, (cost) => cost.bytesPerRound),
        targets: [{ who: ['sqlite'], atMost: 700 }],
      },
      {
        label: "The load's CPU time, against the server's",
        unit: '%',
        samples: pick(costs, (cost) => cost.load * 100),
      },
    ];
  },
};
