import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "@lowtide/shared";
import type { Volatile } from "../storage.ts";
import type { RedisConnection, Script } from "./redis-connection.ts";

const LOCK_LIFE = 15 * SECOND;

/** The caller's clock ends a value. Redis frees it a little later. ARGV[1] is now. */
const CURRENT = `
local text, expiresAt = unpack(redis.call('HMGET', KEYS[1], 'text', 'expiresAt'))
local current = text and tonumber(expiresAt) > tonumber(ARGV[1]) and text
`;
const GET: Script = { name: "getVolatile", lua: `${CURRENT} return current` };
/** ARGV: now, next, when it expires, ms to keep it, and the expected value if there is one. */
const SWAP: Script = {
  name: "swapVolatile",
  lua: `${CURRENT}
    if current ~= (ARGV[5] or false) then return 0 end
    redis.call('HSET', KEYS[1], 'text', ARGV[2], 'expiresAt', ARGV[3])
    return redis.call('PEXPIRE', KEYS[1], ARGV[4])`,
};

export function redisVolatile(redis: RedisConnection, keyspace: string, now: () => number): Volatile {
  const keyOf = (key: string): string => `${keyspace}:volatile:${key}`;
  return {
    get: async (key) => (await redis.script<Buffer | null>(GET, keyOf(key), [now()]))?.toString(),
    async swap({ key, expected, next, ttlMs }) {
      const time = now();
      const args = [time, next, time + ttlMs, Math.ceil(ttlMs) + MINUTE, ...(expected === undefined ? [] : [expected])];
      return (await redis.script(SWAP, keyOf(key), args)) === 1;
    },
  };
}

/** Runs work in one process at a time. The lock of a process that died runs out by itself. */
export async function exclusively<Result>(
  volatile: Volatile,
  key: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const mine = randomUUID();
  while (!(await volatile.swap({ key, expected: undefined, next: mine, ttlMs: LOCK_LIFE }))) await sleep(SECOND / 10);
  const keep = (ttlMs: number): Promise<unknown> =>
    volatile.swap({ key, expected: mine, next: mine, ttlMs }).catch(() => {});
  const renewal = setInterval(keep, LOCK_LIFE / 5, LOCK_LIFE);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await keep(0);
  }
}
