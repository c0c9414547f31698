// The lists lie in one partition, so that whatever counts as its loss ends them too.
import { SECOND } from "@lowtide/shared";
import type { NoteLists } from "../snapshot/notes.ts";
import { guardedScript } from "./partition-scripts.ts";
import type { Partitions } from "./partitions.ts";
import type { Script } from "./redis-connection.ts";

const LIFE = 30 * SECOND;

/** ARGV[1] is the backup's id. A list's first element is a blank, since Redis keeps no empty list. */
const script = (name: string, body: string): Script =>
  guardedScript(name, `local list = keys .. 'notes:' .. ARGV[1] ${body}`);

const RENEW = `redis.call('PEXPIRE', list, ${LIFE})`;
const OPEN = script("openNotes", `redis.call('RPUSH', list, '[]') ${RENEW}`);
const EXISTS = script("hasNotes", "return redis.call('EXISTS', list)");
const ADD = script("addNotes", "return redis.call('RPUSHX', list, ARGV[2])");
const TAKE = script(
  "takeNotes",
  `local found = redis.call('LRANGE', list, 0, -1) redis.call('LTRIM', list, 0, 0) ${RENEW} return found`,
);
const CLOSE = script("closeNotes", "redis.call('UNLINK', list)");

export function redisNotes(partitions: Partitions): NoteLists {
  return {
    open: (id) => partitions.run(0, OPEN, [id]),
    isOpen: async (id) => (await partitions.run(0, EXISTS, [id])) === 1,
    add: async (id, notes) => (await partitions.run<number>(0, ADD, [id, JSON.stringify(notes)])) > 0,
    async take(id) {
      const found = await partitions.run<Buffer[]>(0, TAKE, [id]);
      return found.length > 0 ? found.flatMap((notes) => JSON.parse(notes.toString())) : undefined;
    },
    close: (id) => partitions.run(0, CLOSE, [id]),
  };
}
