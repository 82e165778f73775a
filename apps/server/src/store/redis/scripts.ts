// Each script touches one key. With the shebang, Redis refuses one whole when it is out of memory or cannot write its disk.

/** Answers nil if the version is wrong, and else with the former `due` and `live`, and the channel's subscribers. */
export const SAVE = `#!lua
local from, expires_in, channel = unpack(ARGV, 1, 3)
local before = redis.call('HMGET', KEYS[1], 'version', 'due', 'live')
if (before[1] or '0') ~= from then return nil end
local subscribers = redis.call('PUBSUB', 'SHARDNUMSUB', channel)[2]
for first = 4, #ARGV, 1000 do
  redis.call('HSET', KEYS[1], unpack(ARGV, first, math.min(first + 999, #ARGV)))
end
redis.call('PEXPIRE', KEYS[1], expires_in)
return {before[2], before[3], subscribers}`;

export type Saved = [due: string | null, live: string | null, subscribers: number] | null;

/** Answers with a game's head. It sets the same expiry again, because WAIT covers only what comes before a write. */
export const LOAD_AS_WRITE = `#!lua flags=allow-oom
local at = redis.call('PEXPIRETIME', KEYS[1])
if at > 0 then redis.call('PEXPIREAT', KEYS[1], at) end
return redis.call('HGET', KEYS[1], 'head')`;

export const SWAP = `#!lua
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1`;
