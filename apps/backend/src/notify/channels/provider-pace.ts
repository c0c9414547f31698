import { SECOND } from "@lowtide/shared";
import { RateLimiterRes } from "rate-limiter-flexible";
import { derivedId } from "../../runtime/ids.ts";
import { limiterFor } from "../../runtime/limits.ts";
import type { Storage } from "../../storage/storage.ts";

/** At most `points` in `seconds` for one key, over all processes. The key may be a secret: only its hash is kept. */
export interface Pace {
  name: string;
  points: number;
  seconds: number;
  key: string;
}

/** Takes a turn under each pace. Gives 0, or the ms until the first that has none left will have one. */
export async function takeTurn(storage: Storage, paces: Pace[]): Promise<number> {
  for (const pace of paces) {
    try {
      await limiterFor(storage, pace).consume(derivedId(pace.key));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return Math.max(refusal.msBeforeNext, 1);
    }
  }
  return 0;
}

export async function holdBack(storage: Storage, pace: Pace, ms: number): Promise<void> {
  await limiterFor(storage, pace).block(derivedId(pace.key), Math.max(Math.ceil(ms / SECOND), 1));
}
