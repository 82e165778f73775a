// Each script touches one key. With the shebang, Redis refuses one whole when it is out of memory or cannot write its disk.

/** Answers nil if the version is wrong, and else with the former `due` and `live`, and the channel's subscribers. */
export const SAVE = `#!lua
local from, channel = unpack(ARGV, 1, 2)
local before = redis.call('HMGET', KEYS[1], 'version', 'due', 'live')
if (before[1] or '0') ~= from then return nil end
local subscribers = redis.call('PUBSUB', 'SHARDNUMSUB', channel)[2]
for first = 3, #ARGV, 1000 do
  redis.call('HSET', KEYS[1], unpack(ARGV, first, math.min(first + 999, #ARGV)))
end
return {before[2], before[3], subscribers}`;

export type Saved = [due: string | null, live: string | null, subscribers: number] | null;

/** Answers with a game's head. It writes the same version again, because WAIT covers only what comes before a write. */
export const LOAD_AS_WRITE = `#!lua flags=allow-oom
local version, head = unpack(redis.call('HMGET', KEYS[1], 'version', 'head'))
if version then redis.call('HSET', KEYS[1], 'version', version) end
return head`;

/** Deletes a game, unless a write has put its expiry off since that was read. */
export const EXPIRE = `#!lua flags=allow-oom
if redis.call('HGET', KEYS[1], 'expires') == ARGV[1] then return redis.call('UNLINK', KEYS[1]) end`;

/** Format 1 left a room's expiry to Redis. This moves the time into the room. */
export const TAKE_OVER_EXPIRY = `#!lua
local at = redis.call('PEXPIRETIME', KEYS[1])
if at < 0 then return end
redis.call('HSET', KEYS[1], 'expires', string.format('%d', at))
redis.call('PERSIST', KEYS[1])`;

export const SWAP = `#!lua
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1`;
