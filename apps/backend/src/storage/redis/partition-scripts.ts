// A partition's keys share a hash tag. KEYS[1] is its guard, a hash that names the server run and the generation that
// the data belongs to. All other keys hold the generation in their names, so data from before a loss is never seen.
import type { Script } from "./redis-connection.ts";

export const LOST = "LOST";

const HELPERS = `
local guard = KEYS[1]
local function runId() return string.match(redis.call('INFO', 'server'), 'run_id:(%x+)') end
local function whole(number) return string.format('%.0f', number) end
`;

/** A script that runs only on data that this very server process has held from the start. */
export function guardedScript(name: string, body: string): Script {
  const check = `
    local state = redis.call('HMGET', guard, 'run', 'generation')
    if state[1] ~= runId() or not state[2] then return redis.error_reply('${LOST} partition') end
    local generation = tonumber(state[2])
    local keys = guard .. ':' .. state[2] .. ':'
  `;
  return { name, lua: HELPERS + check + body };
}

/**
 * Gives the guard's token, and whether the partition is in use. A guard from another run, or with the token in
 * ARGV[2], is first emptied and given the token in ARGV[1].
 */
export const INSPECT: Script = {
  name: "inspectPartition",
  lua: `${HELPERS}
    local run, token, generation, buckets = unpack(redis.call('HMGET', guard, 'run', 'token', 'generation', 'buckets'))
    if run == runId() and token ~= ARGV[2] then return {token, generation and 1 or 0} end
    redis.call('HSET', guard, 'run', runId(), 'token', ARGV[1])
    if generation then redis.call('HSET', guard .. ':retired', generation, buckets) end
    redis.call('HDEL', guard, 'generation')
    return {ARGV[1], 0}`,
};

/** ARGV: token, generation, log position to go on from. It waits for a sweep if old keys have that generation. */
export const BEGIN: Script = {
  name: "beginPartition",
  lua: `${HELPERS}
    local run, token, generation = unpack(redis.call('HMGET', guard, 'run', 'token', 'generation'))
    if run ~= runId() or token ~= ARGV[1] or generation then return 1 end
    if redis.call('HEXISTS', guard .. ':retired', ARGV[2]) == 1 then return 0 end
    redis.call('HSET', guard, 'generation', ARGV[2], 'head', ARGV[3], 'buckets', 1, 'records', 0)
    return 1`,
};

/** Deletes the guard, and leaves its generation to be swept. A full Redis runs a script whose first write is a delete. */
export const RETIRE: Script = {
  name: "retirePartition",
  lua: `${HELPERS}
    local generation, buckets = unpack(redis.call('HMGET', guard, 'generation', 'buckets'))
    redis.call('DEL', guard)
    if generation then redis.call('HSET', guard .. ':retired', generation, buckets) end`,
};

/** Frees some keys of an earlier generation. Gives 0 when none is left. */
export const SWEEP: Script = {
  name: "sweepPartition",
  lua: `${HELPERS}
    local generation, buckets = unpack(redis.call('HGETALL', guard .. ':retired'))
    if not generation then return 0 end
    local keys = guard .. ':' .. generation .. ':'
    local left = math.max(buckets - 1000, 0)
    for bucket = left, buckets - 1 do redis.call('UNLINK', keys .. 'latest:' .. bucket) end
    local sites = redis.call('ZPOPMIN', keys .. 'sites', 1000)
    for index = 1, #sites, 2 do redis.call('UNLINK', keys .. 'due:' .. sites[index]) end
    redis.call('UNLINK', keys .. 'log', keys .. 'claims', keys .. 'places')
    if left == 0 and #sites == 0 then redis.call('HDEL', guard .. ':retired', generation)
    else redis.call('HSET', guard .. ':retired', generation, left) end
    return 1`,
};

export const GENERATION = guardedScript("partitionGeneration", "return generation");
