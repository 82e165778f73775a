import { setTimeout as pause } from 'node:timers/promises';
import { fetchTranscript } from '@throwdown/client';
import { seededDice } from '../support/dice.ts';
import { spawnServer } from '../support/servers.ts';
import { reconcile } from './ledger.ts';
import { insist, KINDS, Match } from './match.ts';
import { Party } from './party.ts';
import { SETUPS } from './setups.ts';

/** Play that makes no headway for this long is stuck. */
const STUCK_MS = 90_000;

/** How many more moves each server must acknowledge before the next fault, at the least. */
const MOVES_BETWEEN_FAULTS = 3;

const UPSET = 'did not go as planned';

/** While a fault lasts, a player waits for up to this long after each move, which keeps the run cheap. */
const THINK_MS = 4000;

/**
 * Keeps `tables` matches and parties going on one of `SETUPS`, through `faults` of that set-up's faults, one after
 * another. Each strikes during play at full speed. The seed decides their order and their victims, but not the timing.
 */
export async function faultRun({ store, faults, tables, seed = 1, only = null, onFault = () => undefined }) {
  const [dice, faultDice] = [seededDice(seed), seededDice(-seed)];
  const processes = [];
  const matches = [];
  const start = async (starting) => processes[processes.push(await starting) - 1];
  let playing = true;
  let lasting = null;
  const think = (mostMs = THINK_MS) => lasting && Promise.race([lasting, pause(dice.below(mostMs))]);
  try {
    const setup = SETUPS[store];
    const redis = setup.start && (await start(setup.start()));
    const serve = async () => {
      const server = await start(spawnServer({ store: redis?.url, args: ['--no-rate-limits'] }));
      return Object.assign(server, { acknowledged: 0, unanswered: 0, think });
    };
    const servers = redis ? [await serve(), await serve()] : [await serve()];

    const kinds = [...Object.keys(KINDS), 'knockout', 'all-at-once'];
    const keepPlaying = async (_, table) => {
      for (let turn = table; playing; turn++) {
        const kind = kinds[turn % kinds.length];
        matches.push(new (kind in KINDS ? Match : Party)(kind, servers, dice));
        await matches.at(-1).play();
      }
    };
    const struck = { faults: 0, movesInFlight: 0 };
    const keepStriking = async () => {
      for (const name of inTurns(only ?? Object.keys(setup.faults), faults, faultDice)) {
        await headway(servers, MOVES_BETWEEN_FAULTS + faultDice.below(6));
        const strike = await setup.faults[name]({
          redis,
          servers,
          dice: faultDice,
          keys: keysInPlay(matches),
        });
        await headway(servers, 1);
        struck.movesInFlight += sum(servers.map(({ unanswered }) => unanswered));
        // On a busy machine a cluster also fails over unasked, which can upset a fault's steps. Play must survive that too.
        lasting = strike().then(
          () => name,
          ({ message }) => `${UPSET}: ${message}`,
        );
        const outcome = await lasting;
        lasting = null;
        const row = outcome === name ? name : UPSET;
        struck[row] = (struck[row] ?? 0) + 1;
        onFault(++struck.faults, outcome);
      }
      playing = false;
      await pause(STUCK_MS, null, { ref: false });
    };
    await Promise.race([Promise.all(Array.from({ length: tables }, keepPlaying)), keepStriking()]);
    return { ...struck, ...(await figuresOf(matches, servers.at(-1))) };
  } finally {
    playing = false;
    for (const match of matches) match.close();
    await Promise.all(processes.map((each) => each.close()));
  }
}

/** Every name once in a drawn order, and then again, so that each has its share. */
function* inTurns(names, count, dice) {
  for (let left = []; count > 0; count--) {
    if (left.length === 0) left = [...names];
    yield dice.draw(left);
  }
}

function keysInPlay(matches) {
  return matches
    .filter(({ ends, room, id }) => ends.length === 0 && (room ?? id))
    .map(({ room, id }) => (room ? `throwdown:room:${room}` : `throwdown:party:${id}`));
}

/** A server that has no table at the moment need not acknowledge anything, if the others do its share. */
async function headway(servers, moves) {
  const before = servers.map(({ acknowledged }) => acknowledged);
  const deadline = Date.now() + STUCK_MS;
  for (;;) {
    const made = servers.map(({ acknowledged }, index) => acknowledged - before[index]);
    if (made.every((count) => count >= moves) || sum(made) >= 4 * moves) return;
    if (Date.now() > deadline) throw new Error(`Play is stuck.\n${servers[0].output().slice(-2000)}`);
    await pause(5, null, { ref: false });
  }
}

/** Reads every transcript only now, so that each has had to survive all the faults that came after it. */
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
