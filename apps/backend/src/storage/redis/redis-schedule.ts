// Each partition has a sorted set for each site, and one of its sites by their earliest place. A claimed listing
// waits in `claims`, with its place in `places`, until a commit gives it a new one or its time runs out.
import { type DueSite, placesOf, type Schedule, type Signals } from "../storage.ts";
import { guardedScript } from "./partition-scripts.ts";
import type { Partitions } from "./partitions.ts";

export const SCHEDULE_TOPIC = "schedule";

/** A command costs more than several of its members do, and Lua unpacks only so many values at once. */
const IN_BULK = `
local function inBulk(command, key, values)
  for at = 1, #values, 1000 do redis.call(command, keys .. key, unpack(values, at, math.min(at + 999, #values))) end
end
local function push(list, first, second) list[#list + 1] = first; list[#list + 1] = second end
`;

/** `schedule` notes a listing's place, and `storeSchedule` stores those that were noted. */
export const SCHEDULE_LUA = `${IN_BULK}
local scheduled, bySite = {}, {}
local function schedule(listing, place)
  local site, key = string.match(listing, '^(.*):(.-)$')
  bySite[site] = bySite[site] or {}
  push(bySite[site], place, key)
  scheduled[#scheduled + 1] = listing
end
local function storeSchedule()
  for site, members in pairs(bySite) do
    inBulk('ZADD', 'due:' .. site, members)
    local earliest = redis.call('ZRANGE', keys .. 'due:' .. site, 0, 0, 'WITHSCORES')[2]
    redis.call('ZADD', keys .. 'sites', earliest, site)
  end
  inBulk('ZREM', 'claims', scheduled)
  inBulk('HDEL', 'places', scheduled)
end
`;

const END_CLAIMS = `${SCHEDULE_LUA}
for _, listing in ipairs(redis.call('ZRANGEBYSCORE', keys .. 'claims', '-inf', ARGV[1], 'LIMIT', 0, 1000)) do
  schedule(listing, redis.call('HGET', keys .. 'places', listing))
end
storeSchedule()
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

/** ARGV: now, site, limit, until, first and last place. Gives JSON, which is quicker to read than a long reply. */
const TAKE = guardedScript(
  "takeDue",
  `${IN_BULK}
  local due = 'due:' .. ARGV[2]
  local found = redis.call('ZRANGEBYSCORE', keys .. due, ARGV[5], ARGV[6], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
  local taken, members, claims, places = {}, {}, {}, {}
  for index = 1, #found, 2 do
    local listing = ARGV[2] .. ':' .. found[index]
    taken[#taken + 1] = {listingId = listing, place = found[index + 1]}
    members[#members + 1] = found[index]
    push(claims, ARGV[4], listing)
    push(places, listing, found[index + 1])
  end
  inBulk('ZADD', 'claims', claims)
  inBulk('HSET', 'places', places)
  inBulk('ZREM', due, members)
  return #taken > 0 and cjson.encode(taken) or '[]'`,
);

interface Placed {
  place: number | string;
}

const byPlace = (one: Placed, other: Placed): number => Number(one.place) - Number(other.place);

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
      const countsOfFirst = async (each: number): Promise<[partition: number, count: number][]> => {
        const peeked = await partitions.each(async (partition) => {
          const places = await partitions.run<number[]>(partition, PEEK, [now, site, each, ...span]);
          return places.map((place) => ({ partition, place }));
        });
        const first = peeked.flat().sort(byPlace).slice(0, limit);
        const groups = [...Map.groupBy(first, ({ partition }) => partition)];
        const mayHaveMore = each < limit && groups.some(([, { length }]) => length === each);
        return mayHaveMore ? countsOfFirst(limit) : groups.map(([partition, { length }]) => [partition, length]);
      };
      // Listings are spread evenly, so each partition is first asked for little more than its share.
      const counts = await countsOfFirst(Math.min(limit, Math.ceil((1.25 * limit) / partitions.count) + 10));
      const taken = await Promise.all(
        counts.map(([partition, count]) => partitions.run<Buffer>(partition, TAKE, [now, site, count, until, ...span])),
      );
      return taken
        .flatMap((reply): (Placed & { listingId: string })[] => JSON.parse(reply.toString()))
        .sort(byPlace)
        .map(({ listingId }) => listingId);
    },
    listen: (wake) => signals.listen(SCHEDULE_TOPIC, wake),
  };
}
