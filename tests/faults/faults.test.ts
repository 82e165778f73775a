import { describe, expect, it } from 'vitest';
import { WITHOUT_REDIS } from '../support/redis.ts';
import { reconcile } from './ledger.ts';
import { faultRun } from './run.ts';

const CLEAN = { lost: 0, countedTwice: 0, unfinished: 0, disputed: 0 };

describe('a fault under load loses no move, repeats none, and leaves no match unfinished', () => {
  async function check(store, only = null) {
    const figures = await faultRun({ store, faults: 2, tables: only ? 10 : 20, only });
    expect(figures).toMatchObject(CLEAN);
    for (const name of only ?? []) expect(figures[name], name).toBe(1);
    for (const name of ['peopleMatches', 'botMatches', 'clockMatches', 'timeOuts', 'parties', 'bouts'])
      expect(figures[name], name).toBeGreaterThan(0);
  }

  it.concurrent('kill -9 of a SQLite server', () => check('sqlite'), 180_000);
  it.skipIf(WITHOUT_REDIS).concurrent(
    'kill -9 of one of two servers, and of Redis',
    () => check('redis'),
    180_000,
  );
  // By itself: its relays run in this process, and the other two would hold them up.
  it.skipIf(WITHOUT_REDIS)(
    'a failover and a resharding of a cluster',
    () => check('cluster', ['replica cut off, then takes over', 'slots moved']),
    180_000,
  );
});

describe('the ledger', () => {
  const tie = (round, move) => ({ round, moves: [move, move], winner: null, reason: null, proof: null });
  const both = (round, move) => [0, 1].map((seat) => ({ seat, round, move, acknowledged: true }));
  const transcript = {
    settings: {
      rules: 'classic',
      format: { kind: 'rounds', rounds: 2 },
      opponent: 'human',
      moveSeconds: null,
    },
    players: [{ bot: false }, { bot: false }],
    rounds: [tie(1, 'rock'), tie(2, 'rock')],
    result: { winner: null, why: 'score' },
  };
  const moves = [...both(1, 'rock'), ...both(2, 'rock')];
  const end = { rounds: transcript.rounds, view: { score: [0, 0], phase: { winner: null } } };

  it.each([
    ['nothing in a sound match', {}, {}],
    ['a move that another replaced', { moves: [both(1, 'paper')[0], ...moves] }, { lost: 1 }],
    ['a move that was asked for again', { moves: [{ ...moves[0] }, ...moves] }, { lost: 1 }],
    ['a move that also filled the next round', { moves: moves.slice(0, 3) }, { countedTwice: 1 }],
    ['a client with another history', { ends: [{ ...end, rounds: [] }] }, { disputed: 1 }],
  ])('finds %s', (_, seen, found) => {
    expect(reconcile({ moves, ends: [end], ...seen }, transcript)).toEqual({ ...CLEAN, ...found });
  });
});
