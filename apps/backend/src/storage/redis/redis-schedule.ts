// Each partition has a sorted set for each site, and one of its sites by their earliest place. A claimed listing
// waits in `claims`, with its place in `places`, until a commit gives it a new one or its time runs out.
import { type DueSite, placesOf, type Schedule, type Signals } from "../storage.ts";
import { guardedScript } from "./partition-scripts.ts";
import type { Partitions } from "./partitions.ts";

export const SCHEDULE_TOPIC = "schedule";

export const SCHEDULE_LUA = `
local function schedule(listing, place)
  local site, key = string.match(listing, '^(.*):(.-)$')
  redis.call('ZADD', keys .. 'due:' .. site, place, key)
  redis.call('ZADD', keys .. 'sites', 'LT', place, site)
  if redis.call('ZREM', keys .. 'claims', listing) == 1 then redis.call('HDEL', keys .. 'places', listing) end
end
`;

const END_CLAIMS = `${SCHEDULE_LUA}
for _, listing in ipairs(redis.call('ZRANGEBYSCORE', keys .. 'claims', '-inf', ARGV[1], 'LIMIT', 0, 1000)) do
  schedule(listing, redis.call('HGET', keys .. 'places', listing))
end
`;

/** ARGV: now. A site's score may be too early, and is put right here when it turns out to be. */
const DUE_SITES = guardedScript(
  "dueSites",
  `${END_CLAIMS}
  local due = {}
  for _, site in ipairs(redis.call('ZRANGEBYSCORE', keys .. 'sites', '-inf', ARGV[1])) do
    local count = redis.call('ZCOUNT', keys .. 'due:' .. site, '-inf', ARGV[1])
    if count > 0 then due[#due + 1] = {site, count, redis.call('ZCOUNT', keys .. 'due:' .. site, '-inf', '(0')}
    else
      local earliest = redis.call('ZRANGE', keys .. 'due:' .. site, 0, 0, 'WITHSCORES')[2]
      if earliest then redis.call('ZADD', keys .. 'sites', earliest, site) else redis.call('ZREM', keys .. 'sites', site) end
    end
  end
  return due`,
);

/** ARGV: now, site, limit, first and last place. Gives the places of the first due listings. */
const PEEK = guardedScript(
  "peekDue",
  `${END_CLAIMS}
  local found = redis.call('ZRANGEBYSCORE', keys .. 'due:' .. ARGV[2], ARGV[4], ARGV[5], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
  local places = {}
  for index = 2, #found, 2 do places[#places + 1] = tonumber(found[index]) end
  return places`,
);

/** ARGV: now, site, limit, until, first and last place. */
const TAKE = guardedScript(
  "takeDue",
  `local due = keys .. 'due:' .. ARGV[2]
  local found = redis.call('ZRANGEBYSCORE', due, ARGV[5], ARGV[6], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
  local taken = {}
  for index = 1, #found, 2 do
    local listing = ARGV[2] .. ':' .. found[index]
    redis.call('ZADD', keys .. 'claims', ARGV[4], listing)
    redis.call('HSET', keys .. 'places', listing, found[index + 1])
    redis.call('ZREM', due, found[index])
    taken[#taken + 1] = {listing, tonumber(found[index + 1])}
  end
  return taken`,
);

export function redisSchedule(partitions: Partitions, signals: Signals): Schedule {
  return {
    async dueSites(now, countLimit) {
      const found = await partitions.each((partition) =>
        partitions.run<[Buffer, number, number][]>(partition, DUE_SITES, [now]),
      );
      return [...Map.groupBy(found.flat(), ([name]) => String(name))].map(([site, parts]): DueSite => {
        const allUrgent = parts.reduce((sum, [, , count]) => sum + count, 0);
        const ordinary = parts.reduce((sum, [, count]) => sum + count, 0) - allUrgent;
        const urgent = Math.min(allUrgent, countLimit);
        return { site, count: urgent + Math.min(ordinary, countLimit), urgent };
      });
    },
    async claim({ site, lane, from, now, until, limit }) {
      const span = placesOf({ lane, from, now });
      const peeked = await partitions.each(async (partition) => {
        const places = await partitions.run<number[]>(partition, PEEK, [now, site, limit, ...span]);
        return places.map((place) => ({ partition, place }));
      });
      const first = peeked
        .flat()
        .sort((one, other) => one.place - other.place)
        .slice(0, limit);
      const taken = await Promise.all(
        [...Map.groupBy(first, ({ partition }) => partition)].map(([partition, { length }]) =>
          partitions.run<[Buffer, number][]>(partition, TAKE, [now, site, length, until, ...span]),
        ),
      );
      return taken
        .flat()
        .sort(([, one], [, other]) => one - other)
        .map(([listingId]) => listingId.toString());
    },
    listen: (wake) => signals.listen(SCHEDULE_TOPIC, wake),
  };
}
