import type { GameRef } from '../store.ts';
import { SLOTS } from './indexes.ts';
import { gameAt, PREFIX } from './keys.ts';
import type { Primary } from './primary.ts';
import type { Shards } from './shards.ts';

/**
 * Every game in Redis, a few at a time and one shard after another. A game may come more than once. One that moves
 * between shards could be missed, so the walk fails if any slot moves during it.
 */
export async function* walkGames(shards: Shards): AsyncIterable<GameRef[]> {
  await shards.layout.refresh();
  // A cursor means something only to the process that gave it, so these connections serve the whole walk.
  const { primaries } = shards;
  const slots = async (): Promise<string> => (shards.address.isCluster ? settledSlots(primaries) : '');
  const before = await slots();
  const { keyPrefix } = shards.address;
  const pattern = `${keyPrefix.replace(/\W/g, '\\$&')}${PREFIX}*`;
  for (const primary of primaries) {
    let cursor = '0';
    do {
      const [next, keys] = await primary.send((redis) =>
        redis.scan(cursor, 'MATCH', pattern, 'COUNT', 200, 'TYPE', 'hash'),
      );
      cursor = next;
      if (keys.length > 0) yield keys.map((key) => gameAt(key.slice(keyPrefix.length)));
    } while (cursor !== '0');
  }
  if ((await slots()) !== before) throw resharding();
}

/** The slots that each primary says it holds. Rejects unless that is all of them, with none on its way. */
async function settledSlots(primaries: Primary[]): Promise<string> {
  const lists = await Promise.all(
    primaries.map((primary) => primary.send((redis) => redis.cluster('NODES'))),
  );
  // After eight other fields come ranges such as "0-5460" or "77", and slots on their way such as "[78->-node]".
  const held = lists.map((list) => /^.*\bmyself\b.*$/m.exec(String(list))?.[0].split(' ').slice(8) ?? []);
  const sizes = held.flat().map((range) => {
    const [first = NaN, last = first] = range.split('-').map(Number);
    return last - first + 1;
  });
  if (sizes.reduce((sum, size) => sum + size, 0) !== SLOTS) throw resharding();
  return held.join(' ');
}

function resharding(): Error {
  return new Error(
    'Slots of the Redis Cluster are moving, so some games could be missed. Try again once it has settled.',
  );
}
