import { setTimeout as pause } from 'node:timers/promises';
import { fetchTranscript } from '@throwdown/client';
import { seededDice } from '../support/dice.ts';
import { startRedis } from '../support/redis.ts';
import { spawnServer } from '../support/servers.ts';
import { reconcile } from './ledger.ts';
import { insist, KINDS, Match } from './match.ts';
import { Party } from './party.ts';

/** Play that makes no headway for this long is stuck. */
const STUCK_MS = 40_000;

/** How many more moves each server must acknowledge before the next kill, at the least. */
const MOVES_BETWEEN_KILLS = 100;

/**
 * Keeps `tables` matches and parties going on a SQLite server, or on two servers and Redis, while processes are killed
 * with SIGKILL and started again. With Redis, the kills fall on the first server and on Redis in turn.
 */
export async function faultRun({ store, kills, tables, onKill = () => undefined }) {
  const dice = seededDice(kills);
  const processes = [];
  const matches = [];
  const start = async (starting) => processes[processes.push(await starting) - 1];
  let playing = true;
  try {
    const redis = store === 'redis' ? await start(startRedis()) : null;
    const serve = async () => {
      const server = await start(spawnServer({ store: redis?.url, args: ['--no-rate-limits'] }));
      return Object.assign(server, { acknowledged: 0, unanswered: 0 });
    };
    const servers = redis ? [await serve(), await serve()] : [await serve()];
    const victims = redis ? [servers[0], redis] : servers;

    const kinds = [...Object.keys(KINDS), 'knockout', 'all-at-once'];
    const keepPlaying = async (_, table) => {
      for (let turn = table; playing; turn++) {
        const kind = kinds[turn % kinds.length];
        matches.push(new (kind in KINDS ? Match : Party)(kind, servers, dice));
        await matches.at(-1).play();
      }
    };
    let movesInFlight = 0;
    const keepKilling = async () => {
      for (let kill = 0; kill < kills; kill++) {
        await headway(servers, MOVES_BETWEEN_KILLS + dice.below(300));
        const victim = victims[kill % victims.length];
        movesInFlight += sum((victim === redis ? servers : [victim]).map(({ unanswered }) => unanswered));
        await victim.restart();
        await onKill(victim);
      }
      playing = false;
      await pause(STUCK_MS, null, { ref: false });
    };
    await Promise.race([Promise.all(Array.from({ length: tables }, keepPlaying)), keepKilling()]);
    return { kills, movesInFlight, ...(await figuresOf(matches, servers.at(-1))) };
  } finally {
    playing = false;
    for (const match of matches) match.close();
    await Promise.all(processes.map((each) => each.close()));
  }
}

async function headway(servers, moves) {
  const goals = servers.map(({ acknowledged }) => acknowledged + moves);
  const deadline = Date.now() + STUCK_MS;
  while (servers.some(({ acknowledged }, index) => acknowledged < goals[index])) {
    if (Date.now() > deadline) throw new Error(`Play is stuck.\n${servers[0].output().slice(-2000)}`);
    await pause(5, null, { ref: false });
  }
}

/** Reads every transcript only now, so that each has had to survive all the kills that came after it. */
async function figuresOf(matches, server) {
  const figures = {};
  const add = (found) => {
    for (const [name, count] of Object.entries(found)) figures[name] = (figures[name] ?? 0) + count;
  };
  for (const match of matches) {
    if (match instanceof Party) {
      (await match.figures(server)).forEach(add);
      continue;
    }
    const { transcript } = await insist(() => fetchTranscript({ server: server.url, room: match.room }, 1));
    const acknowledged = match.moves.filter((sent) => sent.acknowledged).length;
    const found = {
      matches: 1,
      [`${match.kind}Matches`]: 1,
      acknowledged,
      refused: match.moves.length - acknowledged,
      timeOuts: transcript.rounds.filter(({ moves }) => moves.includes(null)).length,
      ...reconcile(match, transcript),
      // A client that never saw the end has not finished, whatever the store says.
      ...(match.ends.length === 0 && { unfinished: 1 }),
    };
    add(found);
  }
  return figures;
}

function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
