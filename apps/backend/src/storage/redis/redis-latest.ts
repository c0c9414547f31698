// Records lie in hashes small enough for Redis to keep as listpacks, which have almost no cost for each field. The
// hashes split one at a time as the partition grows (linear hashing), so no size has to be chosen beforehand.
import { Packr } from "msgpackr";
import { gatheredResults } from "../gathered.ts";
import { packLatest, unpackLatest } from "../latest-codec.ts";
import type { LatestRecord } from "../records/latest.ts";
import type { LatestChange, LatestStore, Signals } from "../storage.ts";
import { guardedScript } from "./partition-scripts.ts";
import type { Partitions } from "./partitions.ts";
import type { Argument } from "./redis-connection.ts";
import { APPEND_LUA, logTopic } from "./redis-log.ts";
import { SCHEDULE_LUA, SCHEDULE_TOPIC } from "./redis-schedule.ts";

/** A hash that is next to split holds about twice this, which is still within Redis's default of 128. */
const MEAN_BUCKET_SIZE = 48;
/** A sequence carries its generation, so that one read before a loss never matches one stored after it. */
const SEQUENCES_PER_GENERATION = 2 ** 32;
const SEQUENCE_BYTES = 4;

const packr = new Packr({ useRecords: false, variableMapSize: true, skipValues: [undefined] });

const BUCKETS_LUA = `
local buckets = tonumber(redis.call('HGET', guard, 'buckets'))
local span = 1
while span * 2 <= buckets do span = span * 2 end
local function bucketOf(listing)
  local hash = tonumber(string.sub(redis.sha1hex(listing), 1, 8), 16)
  local bucket = hash % (span * 2)
  return keys .. 'latest:' .. (bucket < buckets and bucket or bucket - span)
end
`;

const GET = guardedScript(
  "getLatest",
  `${BUCKETS_LUA}
  local found = {}
  for index, listing in ipairs(ARGV) do found[index] = redis.call('HGET', bucketOf(listing), listing) end
  return {generation, found}`,
);

/** ARGV: now in µs, then for each change: listing, sequence, record, place or '', number of events, the events. */
const COMMIT = guardedScript(
  "commitLatest",
  `${BUCKETS_LUA} ${APPEND_LUA} ${SCHEDULE_LUA}
  local results, added, at = {}, 0, 2
  while at <= #ARGV do
    local listing, expected, place, events = ARGV[at], tonumber(ARGV[at + 1]), ARGV[at + 3], tonumber(ARGV[at + 4])
    local bucket = bucketOf(listing)
    local stored = redis.call('HGET', bucket, listing)
    local sequence = stored and struct.unpack('>I${SEQUENCE_BYTES}', stored) or 0
    local matches = expected == (stored and generation * ${SEQUENCES_PER_GENERATION} + sequence or 0)
    if matches then
      redis.call('HSET', bucket, listing, struct.pack('>I${SEQUENCE_BYTES}', sequence + 1) .. ARGV[at + 2])
      if not stored then added = added + 1 end
      if place ~= '' then schedule(listing, place) end
      for event = 1, events do append(ARGV[at + 4 + event], tonumber(ARGV[1])) end
    end
    results[#results + 1] = matches and 1 or 0
    at = at + 5 + events
  end
  storeSchedule()
  local records = added > 0 and redis.call('HINCRBY', guard, 'records', added) or 0
  while records > buckets * ${MEAN_BUCKET_SIZE} do
    local split = keys .. 'latest:' .. (buckets - span)
    local fields = redis.call('HGETALL', split)
    buckets = redis.call('HINCRBY', guard, 'buckets', 1)
    if span * 2 <= buckets then span = span * 2 end
    redis.call('DEL', split)
    for index = 1, #fields, 2 do redis.call('HSET', bucketOf(fields[index]), fields[index], fields[index + 1]) end
  end
  return results`,
);

/** ARGV: first bucket, limit. A split only moves records to a later bucket, so a scan misses none. */
const SCAN = guardedScript(
  "scanLatest",
  `${BUCKETS_LUA}
  local bucket, found = tonumber(ARGV[1]), {}
  while bucket < buckets and #found < tonumber(ARGV[2]) do
    local fields = redis.call('HGETALL', keys .. 'latest:' .. bucket)
    for index = 1, #fields, 2 do found[#found + 1] = {fields[index], fields[index + 1]} end
    bucket = bucket + 1
  end
  return {generation, found, bucket < buckets and bucket or 0}`,
);

type GetReply = [generation: number, found: (Buffer | null)[]];
type ScanReply = [generation: number, found: [Buffer, Buffer][], nextBucket: number];

export function redisLatest(partitions: Partitions, signals: Signals, now: () => number): LatestStore {
  // A script's start costs as much as ten records, and one call's listings lie in several partitions.
  return {
    get: gatheredResults((listingIds) =>
      partitions.spread(
        listingIds,
        (listingId) => listingId,
        async (partition, members) => {
          const [generation, found] = await partitions.run<GetReply>(partition, GET, members);
          return found.map((stored, index) =>
            stored ? decode(members[index] as string, generation, stored) : undefined,
          );
        },
      ),
    ),
    commit: gatheredResults((changes) =>
      partitions.spread(
        changes,
        ({ record }) => record.listingId,
        async (partition, members) => {
          const results = await partitions.run<number[]>(partition, COMMIT, [now() * 1000, ...members.flatMap(encode)]);
          if (members.some(({ events }) => events.length > 0)) signals.send(logTopic(partition), "");
          if (members.some(({ dueAt = 0 }) => dueAt < 0)) signals.send(SCHEDULE_TOPIC, "");
          return results.map(Boolean);
        },
      ),
    ),
    async scan(cursor, limit) {
      const [partition = 0, bucket = 0] = cursor?.split(":").map(Number) ?? [];
      const [generation, found, next] = await partitions.run<ScanReply>(partition, SCAN, [bucket, limit]);
      const rows = found.map(([listingId, stored]) => decode(listingId.toString(), generation, stored));
      if (next > 0) return { rows, cursor: `${partition}:${next}` };
      return { rows, cursor: partition + 1 < partitions.count ? `${partition + 1}:0` : null };
    },
    losses: () => partitions.losses(),
  };
}

function encode({ record, dueAt, events }: LatestChange): Argument[] {
  const head = [record.listingId, record.sequence, packr.pack(packLatest(record)), dueAt ?? "", events.length];
  return [...head, ...events.map((event) => JSON.stringify(event))];
}

function decode(listingId: string, generation: number, stored: Buffer): LatestRecord {
  const sequence = generation * SEQUENCES_PER_GENERATION + stored.readUInt32BE();
  return unpackLatest(listingId, sequence, packr.unpack(stored.subarray(SEQUENCE_BYTES)));
}
