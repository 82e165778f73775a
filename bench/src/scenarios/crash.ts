import { EVERYBODY, Refused, type Name } from '../contender.ts';
import { pick } from '../figure.ts';
import { follow } from '../load/follower.ts';
import { checkReveal } from '../load/table.ts';
import type { Scenario, Stage } from '../stage.ts';

export const crash: Scenario = {
  name: 'crash',
  method:
    'One player locks a move, and the server, with its Redis, is killed. After a restart, the other ' +
    'player must be able to finish that round. The storing peers are left out: they write each move, but ' +
    'have no code that reads it back.',
  contenders: EVERYBODY.filter((name) => name !== 'storing'),
  async measure(stage) {
    const kept = await stage.afresh((name) => keepsAMove(stage, name), 1);
    return [
      { label: 'Keeps a locked move through `kill -9`', unit: 'yes or no', samples: pick(kept, Number) },
    ];
  },
};

async function keepsAMove(stage: Stage, name: Name): Promise<boolean> {
  const first = await stage.start(name);
  const room = await first.openRoom(first.url, 'human');
  const host = await follow(first.url, room, 0);
  await follow(first.url, room, 1);
  host.move(1, 'paper');
  await host.until(({ locked }) => locked);
  await first.stop('SIGKILL');

  const second = await stage.start(name, first.folder);
  const guest = await follow(second.url, room, 1).catch((error: unknown) => {
    if (error instanceof Refused) return null;
    throw error;
  });
  if (!guest?.news.locked) return false;
  guest.move(1, 'rock');
  await guest.until(({ last }) => last !== null);
  checkReveal(guest, ['paper', 'rock']);
  return true;
}
