import { backUp, restore } from '@throwdown/server';
import { describe, expect, it, vi } from 'vitest';
import { gather, playByRank } from '../support/party.ts';
import { documentedUser, eventually, WITHOUT_REDIS } from '../support/redis.ts';
import { startTestServer } from '../support/servers.ts';
import { NEW_STORE, sharedCluster } from '../support/stores.ts';
import { closing, http, playRound, seatTwo } from '../support/table.ts';
import { change, HOUR, open, room } from './rooms.ts';

describe.skipIf(WITHOUT_REDIS)('a Redis Cluster with replicas', () => {
  const emptyCluster = sharedCluster({ replicas: true });

  /** The cluster, and its URL for the user that the docs describe. */
  async function start() {
    const cluster = await emptyCluster();
    for (const node of cluster.nodes)
      await node.call('ACL', 'SETUSER', 'throwdown', 'on', '>secret', ...documentedUser());
    return { cluster, store: cluster.url.replace('//', '//throwdown:secret@') };
  }

  async function startTwo() {
    const { cluster, store } = await start();
    const one = await closing(startTestServer({ store }));
    return { cluster, one, two: await closing(startTestServer({ store, clock: one.clock })) };
  }

  /** Beats until both servers have made up for a drop. */
  async function recovery(...servers) {
    await eventually(async () => {
      await servers[0].clock.hurry(1000);
      const answers = await Promise.all(servers.map((server) => http(server, '/healthz')));
      return answers.every(({ status }) => status === 200);
    });
    await servers[0].clock.advance(1000);
  }

  it('holds a knockout on two servers, which is backed up from all shards and restored to them', async () => {
    const { cluster, one, two } = await startTwo();
    const { party, host, entrants, read } = await gather([one, two], 6, { wins: 1 });
    await host.send('start', {});
    await Promise.all(entrants.map(playByRank));
    const played = await read();
    expect(played.picked).toBe(entrants.at(-1).id);

    const file = await NEW_STORE.SQLite();
    expect(await backUp(one.store, file)).toEqual({ rooms: 5, parties: 1, damaged: [] });
    await Promise.all([one.stop(), two.stop()]);
    await cluster.empty();
    expect(await restore(file, one.store)).toEqual({ rooms: 5, parties: 1, damaged: [] });
    await one.restart();
    expect((await http(one, `/api/parties/${party}`)).body).toEqual(played);
  });

  it('keeps games and their indexes on every shard, and repairs those on all', async () => {
    const { cluster, store: url } = await start();
    const store = await closing(open(url));
    const ids = Array.from({ length: 90 }, (_, index) => `room${index}`);
    await Promise.all(
      ids.map((id, at) => store.save(change(room(id, { listed: true, changedAt: at }), 0, { dueAt: at }))),
    );
    expect(await store.live('room', 0, HOUR, 3)).toEqual(['room89', 'room88', 'room87']);
    for (const { primary } of await cluster.shards()) {
      for (const kind of ['room', 'due', 'live'])
        expect((await primary.call('KEYS', `throwdown:${kind}:*`)).length).toBeGreaterThan(4);
      for (const key of await primary.call('KEYS', 'throwdown:due:*')) await primary.call('DEL', key);
    }
    await store.sweep(0);
    expect((await store.due(100, 80)).map(({ id }) => id)).toEqual(ids.slice(0, 80));
  });

  it('is not taken for a single Redis', async () => {
    const { cluster } = await start();
    await expect(startTestServer({ store: cluster.nodes[0].url })).rejects.toThrow(
      /of a cluster.*redis\+cluster:/,
    );
  });

  it('plays a match on while its slot moves, and takes no backup that could miss it', async () => {
    const { cluster, one, two } = await startTwo();
    const table = await seatTwo(one, {}, two);
    const handOver = await cluster.migrate(await cluster.slotOf(`throwdown:room:${table.room}`));
    expect((await playRound(table, 'rock', 'paper')).score).toEqual([0, 1]);
    await expect(backUp(one.store, await NEW_STORE.SQLite())).rejects.toThrow('are moving');
    await handOver();
    await cluster.settled();
    await recovery(one, two);
    expect((await playRound(table, 'rock', 'paper')).score).toEqual([0, 2]);
  });

  it.each([
    ['its slot has moved', async (cluster, key) => (await cluster.migrate(await cluster.slotOf(key)))()],
    [
      'its primary has become a replica',
      async (cluster, key) => cluster.failOver(await cluster.shardOf(key)),
    ],
  ])('answers no ping while a topic is not heard because %s', async (_, disturb) => {
    const { cluster, store: url } = await start();
    const [hearer, writer] = [await closing(open(url)), await closing(open(url))];
    const [onDrop, onHead] = [vi.fn(), vi.fn()];
    hearer.bus.listen({ onDrop, onHead });
    // With other channels on the connection and pings under way, ioredis takes Redis's notice for an answer.
    await Promise.all(Array.from({ length: 20 }, (_, index) => hearer.bus.subscribe(`room:${index}`)));
    let isDisturbing = true;
    const pinging = (async () => {
      while (isDisturbing) await hearer.ping().catch(() => new Promise(setImmediate));
    })();
    await disturb(cluster, 'throwdown:room:7');
    isDisturbing = false;
    await pinging;
    await cluster.settled();

    for (const store of [hearer, writer]) await eventually(() => store.ping().then(() => true));
    expect(onDrop).toHaveBeenCalled();
    const write = change(room('7'));
    expect(await writer.save(write)).toBe(true);
    await eventually(() => onHead.mock.calls.length > 0);
    expect(onHead.mock.calls).toEqual([['room:7', write.head]]);
  });
});
