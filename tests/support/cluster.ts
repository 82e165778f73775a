import { eventually, startRedis } from './redis.ts';
import { startRelay } from './relay.ts';
import { freePort } from './ports.ts';

const SLOTS = 16_384;

/** A Redis Cluster of three shards. With `relayed`, servers and replicas reach each node through its `relay`. */
export async function startCluster({
  replicas = false,
  relayed = false,
  nodeTimeoutMs = 15_000,
  args = [],
} = {}) {
  const nodes = [];
  const close = () => Promise.all(nodes.map((node) => node.close()));
  try {
    while (nodes.length < (replicas ? 6 : 3)) nodes.push(await startNode(relayed, nodeTimeoutMs, args));
    await join(nodes);
  } catch (error) {
    await close();
    throw error;
  }
  const url = `redis+cluster://${nodes.map(({ publicPort }) => `127.0.0.1:${publicPort}`).join()}`;
  return { url, nodes, close, ...operate(nodes) };
}

/** Resolves once a replica has taken over. */
export function promotion(replica, patienceMs) {
  return eventually(async () => (await replica.call('ROLE'))[0] === 'master', patienceMs);
}

async function startNode(relayed, nodeTimeoutMs, args) {
  const [port, busPort] = [await freePort(), await freePort()];
  const relay = relayed ? await startRelay(port) : null;
  const publicPort = relay?.port ?? port;
  const settings = {
    'cluster-enabled': 'yes',
    'cluster-port': busPort,
    'cluster-announce-ip': '127.0.0.1',
    'cluster-announce-port': publicPort,
    'cluster-announce-bus-port': busPort,
    'cluster-node-timeout': nodeTimeoutMs,
    // A replica stays with its shard, and may take over however short the time-out is.
    'cluster-allow-replica-migration': 'no',
    'cluster-replica-validity-factor': 0,
    'repl-diskless-sync-delay': 0,
    'repl-ping-replica-period': 1,
  };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const node = await startRedis([...flags, ...args], port);
  const closeRedis = node.close;
  return Object.assign(node, {
    id: await node.call('CLUSTER', 'MYID'),
    publicPort,
    busPort,
    relay,
    async close() {
      await closeRedis();
      relay?.close();
    },
  });
}

async function join(nodes) {
  for (const [index, node] of nodes.entries()) {
    await node.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    const edge = (shard) => Math.round((shard * SLOTS) / 3);
    if (index < 3) await node.call('CLUSTER', 'ADDSLOTSRANGE', edge(index), edge(index + 1) - 1);
  }
  for (const [index, node] of nodes.entries()) {
    for (const other of nodes.slice(0, index))
      await node.call('CLUSTER', 'MEET', '127.0.0.1', other.publicPort, other.busPort);
  }
  for (const [index, replica] of nodes.slice(3).entries())
    await eventually(() => replica.call('CLUSTER', 'REPLICATE', nodes[index].id));
  await operate(nodes).settled();
}

/** What an operator does to a running cluster. */
function operate(nodes) {
  const at = (port) => nodes.find(({ publicPort }) => publicPort === port);
  const rangesOf = async (node) =>
    (await node.call('CLUSTER', 'SLOTS')).map(([first, last, primary, replica]) => ({
      first,
      last,
      primary: at(primary[1]),
      replica: at(replica?.[1]),
    }));
  const shards = async () => [
    ...new Map((await rangesOf(nodes[0])).map((each) => [each.primary, each])).values(),
  ];
  const slotOf = (key) => nodes[0].call('CLUSTER', 'KEYSLOT', key);
  const shardOfSlot = async (slot) =>
    (await rangesOf(nodes[0])).find(({ first, last }) => first <= slot && slot <= last);

  async function isSettled() {
    const isReplicated = ([role, , replicas, link]) =>
      role === 'master' ? replicas.length > 0 : link === 'connected';
    const summaries = new Set();
    for (const node of nodes) {
      if (nodes.length > 3 && !isReplicated(await node.call('ROLE'))) return false;
      if (!/state:ok.*slots_pfail:0.*slots_fail:0/s.test(await node.call('CLUSTER', 'INFO'))) return false;
      const ranges = await rangesOf(node);
      if (nodes.length > 3 && !ranges.every(({ replica }) => replica)) return false;
      summaries.add(ranges.map(({ first, primary }) => `${first} ${primary.id}`).join());
    }
    return summaries.size === 1;
  }

  /** Moves a slot's keys as `redis-cli --cluster reshard` does. The function that it resolves with hands the slot over. */
  async function migrate(slot, to = null) {
    const from = (await shardOfSlot(slot)).primary;
    const primaries = (await shards()).map(({ primary }) => primary);
    to ??= primaries[(primaries.indexOf(from) + 1) % primaries.length];
    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', from.id);
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', to.id);
    for (let keys; (keys = await from.call('CLUSTER', 'GETKEYSINSLOT', slot, 100)).length > 0;)
      await from.call('MIGRATE', '127.0.0.1', to.port, '', 0, 5000, 'KEYS', ...keys);
    return async () => {
      for (const node of new Set([to, from, ...primaries]))
        await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', to.id);
    };
  }

  return {
    shards,
    slotOf,
    migrate,
    shardOf: async (key) => shardOfSlot(await slotOf(key)),
    /** Resolves once all nodes agree, none has failed, and every replica is in step. */
    settled: () => eventually(isSettled, 60_000),
    /** Has a replica take over in an orderly way, or with 'FORCE' without waiting for its primary. */
    failOver: ({ replica }, ...options) =>
      // Redis gives an attempt up after 5 s.
      eventually(async () => {
        await replica.call('CLUSTER', 'FAILOVER', ...options);
        await promotion(replica, 6000);
        return true;
      }),
    async empty() {
      for (const { primary } of await shards()) await primary.call('FLUSHALL');
    },
  };
}
