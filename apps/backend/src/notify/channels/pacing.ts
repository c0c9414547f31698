import { SECOND } from "@lowtide/shared";
import { type RateLimiterAbstract, RateLimiterRes } from "rate-limiter-flexible";
import { derivedId } from "../../runtime/ids.ts";
import type { Storage } from "../../storage/storage.ts";

/** At most `points` in `seconds` for one key, over all processes. The key may be a secret: only its hash is kept. */
export interface Pace {
  name: string;
  points: number;
  seconds: number;
  key: string;
}

const limiters = new WeakMap<Storage, Map<string, RateLimiterAbstract>>();

/** Takes a turn under each pace. Gives 0, or the ms until the first that has none left will have one. */
export async function takeTurn(storage: Storage, paces: Pace[]): Promise<number> {
  for (const pace of paces) {
    try {
      await limiterOf(storage, pace).consume(derivedId(pace.key));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return Math.max(refusal.msBeforeNext, 1);
    }
  }
  return 0;
}

export async function holdBack(storage: Storage, pace: Pace, ms: number): Promise<void> {
  await limiterOf(storage, pace).block(derivedId(pace.key), Math.max(Math.ceil(ms / SECOND), 1));
}

function limiterOf(storage: Storage, { name, points, seconds }: Pace): RateLimiterAbstract {
  const byName = limiters.get(storage) ?? new Map<string, RateLimiterAbstract>();
  const limiter = byName.get(name) ?? storage.rateLimiter({ name, points, seconds });
  limiters.set(storage, byName.set(name, limiter));
  return limiter;
}
