// What is checked once, when a store is opened.
import { setTimeout as pause } from 'node:timers/promises';
import type { Log } from '../../log.ts';
import type { RedisAddress } from './address.ts';
import { Connection, type Greeting } from './connection.ts';
import { cannotConnect, reasonOf } from './errors.ts';
import { isForbidden, type Primary } from './primary.ts';

const LOADING_MS = 200;

/** Resolves once a node of the URL is ready, and rejects if it is not the kind of Redis that the URL says. */
export async function checkServer(address: RedisAddress, log: Log): Promise<void> {
  const { place, isCluster } = address;
  const { version, mode } = await Promise.any(
    address.nodes.map((node) => greetWhenReady(address, node, log)),
  ).catch((error: unknown) => Promise.reject(cannotConnect(place, error)));
  if (parseInt(version) < 7)
    throw new Error(`Redis at ${place} is version ${version}. Use version 7 or later.`);
  if (mode === 'sentinel')
    throw new Error(`Redis at ${place} is a Sentinel. Give the address of its primary.`);
  if (isCluster === (mode === 'cluster')) return;
  const scheme = place.slice(0, place.indexOf(':'));
  throw new Error(
    isCluster
      ? `Redis at ${place} is not a cluster. Begin its URL with ${scheme.replace('+cluster', '')}://.`
      : `Redis at ${place} is part of a cluster. Begin its URL with ${scheme}+cluster://.`,
  );
}

async function greetWhenReady(address: RedisAddress, node: string, log: Log): Promise<Greeting> {
  const connection = new Connection(address, node);
  const isLoading = (): Promise<boolean> =>
    connection
      .run((redis) => redis.ping())
      .then(
        () => false,
        (error: unknown) => reasonOf(error).startsWith('LOADING'),
      );
  try {
    for (let asked = 0; await isLoading(); asked++) {
      if (asked === 0) log.warn(`Waiting for Redis at ${node}, which is loading its data.`);
      await pause(LOADING_MS);
    }
    return await connection.greeting;
  } finally {
    connection.close();
  }
}

/** Warns of settings under which Redis can lose games. */
export async function checkDurability(primaries: Primary[], log: Log): Promise<void> {
  const warnings = await Promise.all(primaries.map(warningsFor));
  for (const warning of new Set(warnings.flat())) log.warn(warning);
}

async function warningsFor(primary: Primary): Promise<string[]> {
  const warnings = [];
  if (await primary.send((redis) => redis.role()).then(() => false, isForbidden))
    warnings.push(
      'This Redis user may not run ROLE, so a move may not wait for a replica. Allow it with +role.',
    );
  // A hosted Redis may keep its configuration to itself.
  const settings = (await primary
    .send((redis) => redis.config('GET', 'append*', 'maxmemory-policy'))
    .catch(() => null)) as string[] | null;
  if (settings === null) return warnings;
  const valueOf = (name: string): string | undefined => settings[settings.indexOf(name) + 1];
  if (valueOf('appendonly') !== 'yes' || valueOf('appendfsync') !== 'always')
    warnings.push(
      'Redis can lose acknowledged moves if it crashes. Run it with --appendonly yes --appendfsync always.',
    );
  if (valueOf('maxmemory-policy') !== 'noeviction')
    warnings.push(
      'Redis may delete rooms when it is short of memory. Run it with --maxmemory-policy noeviction.',
    );
  return warnings;
}
