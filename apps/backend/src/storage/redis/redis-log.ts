import { gathered } from "../gathered.ts";
import type { LogEntry } from "../records/log-events.ts";
import type { ListingLog, Signals } from "../storage.ts";
import { GENERATION, guardedScript } from "./partition-scripts.ts";
import type { Partitions } from "./partitions.ts";

/** A position is the first half of a stream id. */
export const APPEND_LUA = `
local function append(event, earliest)
  local position = whole(math.max(redis.call('HGET', guard, 'head') + 1, earliest))
  redis.call('XADD', keys .. 'log', position .. '-0', 'event', event)
  redis.call('HSET', guard, 'head', position)
end
`;

const APPEND = guardedScript(
  "appendEvents",
  `${APPEND_LUA} for index = 2, #ARGV do append(ARGV[index], tonumber(ARGV[1])) end`,
);
/** ARGV: pairs of position and event. An empty event only moves the head. */
const RESTORE = guardedScript(
  "restoreEvents",
  `for index = 1, #ARGV, 2 do
    local position, event = ARGV[index], ARGV[index + 1]
    local last = redis.call('XREVRANGE', keys .. 'log', '+', '-', 'COUNT', 1)[1]
    if event ~= '' and (not last or tonumber(string.match(last[1], '%d+')) < tonumber(position)) then
      redis.call('XADD', keys .. 'log', position .. '-0', 'event', event)
    end
    if tonumber(redis.call('HGET', guard, 'head')) < tonumber(position) then redis.call('HSET', guard, 'head', position) end
  end`,
);
const READ = guardedScript(
  "readEvents",
  "return {generation, redis.call('XRANGE', keys .. 'log', ARGV[1], '+', 'COUNT', ARGV[2])}",
);
const TRIM = guardedScript("trimEvents", "return redis.call('XTRIM', keys .. 'log', 'MINID', ARGV[1])");
const LENGTH = guardedScript("countEvents", "return redis.call('XLEN', keys .. 'log')");

type ReadReply = [generation: number, entries: [id: Buffer, fields: [name: Buffer, event: Buffer]][]];

export function logTopic(partition: number): string {
  return `log:${partition}`;
}

export function redisLog(partitions: Partitions, signals: Signals, now: () => number): ListingLog {
  return {
    partitionCount: partitions.count,
    append: gathered(async (events) => {
      await partitions.spread(
        events,
        ({ listingId }) => listingId,
        async (partition, members) => {
          await partitions.run(partition, APPEND, [now() * 1000, ...members.map((event) => JSON.stringify(event))]);
          signals.send(logTopic(partition), "");
          return [];
        },
      );
    }),
    async read(partition, after, limit) {
      const [generation, found] = await partitions.run<ReadReply>(partition, READ, [after + 1, limit]);
      const entries = found.map(([id, [, event]]) => ({
        position: Number.parseInt(id.toString(), 10),
        generation: generation || undefined,
        event: JSON.parse(event.toString()),
      }));
      const last = entries.at(-1);
      return last && (await partitions.reserve(partition, generation, last.position)) ? entries : [];
    },
    async trim(partition, upTo) {
      await partitions.run(partition, TRIM, [upTo + 1]);
    },
    async continueAfter(position) {
      await partitions.each(async (partition) => {
        while (!(await partitions.reserve(partition, await partitions.run(partition, GENERATION), position)));
        await partitions.run(partition, RESTORE, [position, ""]);
      });
    },
    async length() {
      const lengths = await partitions.each((partition) => partitions.run<number>(partition, LENGTH));
      return lengths.reduce((sum, length) => sum + length, 0);
    },
    listen: (partition, wake) => signals.listen(logTopic(partition), wake),
  };
}

/** Takes in another install's log. Its entries keep their positions, by which the matcher knows what it has applied. */
export function logRestorer(partitions: Partitions): (entries: LogEntry[]) => Promise<unknown> {
  return (entries) =>
    partitions.spread(
      entries,
      ({ event }) => event.listingId,
      async (partition, members) => {
        const pairs = members.flatMap(({ position, event }) => [position, JSON.stringify(event)]);
        await partitions.run(partition, RESTORE, pairs);
        return [];
      },
    );
}
