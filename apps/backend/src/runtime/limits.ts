import { SECOND } from "@lowtide/shared";
import { type RateLimiterAbstract, RateLimiterMemory } from "rate-limiter-flexible";
import type { Storage } from "../storage/storage.ts";
import { Refusal } from "./refusal.ts";

export interface Limit {
  name: string;
  points: number;
  seconds: number;
  /** Each process counts for itself, for calls that cost less than sharing their count would. */
  perProcess?: boolean;
  /** The refusal's first sentence. */
  reached: string;
}

const limiters = new WeakMap<Storage, Map<string, RateLimiterAbstract>>();

/** Counts a call against a limit, and refuses it once that is spent. */
export async function spend(
  storage: Storage,
  limit: Limit,
  { key, cost = 1 }: { key: string; cost?: number },
): Promise<void> {
  const { consumedPoints, msBeforeNext } = await limiterFor(storage, limit).penalty(key, cost);
  if (consumedPoints <= limit.points) return;
  const seconds = Math.max(1, Math.ceil(msBeforeNext / SECOND));
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`;
  throw new Refusal("too_many", `${limit.reached} Try again in ${wait}.`, seconds * SECOND);
}

/** Counts one use, and tells whether it was within the limit. */
export async function isWithin(storage: Storage, limit: Omit<Limit, "reached">, key: string): Promise<boolean> {
  return (await limiterFor(storage, limit).penalty(key)).consumedPoints <= limit.points;
}

/** Gives back one call, for limits that count only failures. */
export async function refund(storage: Storage, limit: Limit, key: string): Promise<void> {
  await limiterFor(storage, limit).reward(key, 1);
}

export function limiterFor(storage: Storage, limit: Omit<Limit, "reached">): RateLimiterAbstract {
  const byName = limiters.getOrInsertComputed(storage, () => new Map());
  const { name, points, seconds: duration, perProcess } = limit;
  return byName.getOrInsertComputed(name, () =>
    perProcess ? new RateLimiterMemory({ points, duration }) : storage.rateLimiter(limit),
  );
}
