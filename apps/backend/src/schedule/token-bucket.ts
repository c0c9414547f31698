// One bucket a source, shared by all checkers. It holds a tenth of a second's calls, so a pause earns no burst.
import { DAY, MINUTE, SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { SourceLimits } from "../sources/source.ts";
import { updateVolatile } from "../storage/access.ts";

const BURST_SPAN = SECOND / 10;
const LONGEST_OWN_PAUSE = 15 * MINUTE;

export interface Bucket {
  /** When the next token is there. */
  nextAt: number;
  /** Refusals by the source since its last good answer. */
  strikes: number;
}

export interface Grant {
  calls: number;
  nextAt: number;
}

const FULL: Bucket = { nextAt: 0, strikes: 0 };

export function spacingOf({ callsPerSecond, callsPerDay = Number.POSITIVE_INFINITY }: SourceLimits): number {
  return Math.max(SECOND / callsPerSecond, DAY / callsPerDay);
}

export function take(bucket: Bucket, limits: SourceLimits, wanted: number, now: number): Grant {
  const spacing = spacingOf(limits);
  const first = Math.max(bucket.nextAt, now - Math.max(0, BURST_SPAN - spacing));
  const calls = first > now ? 0 : Math.min(wanted, Math.floor((now - first) / spacing) + 1);
  return { calls, nextAt: first + calls * spacing };
}

export function slowed(bucket: Bucket, retryAfterMs: number | undefined, now: number): Bucket {
  const pause = Math.max(retryAfterMs ?? 0, Math.min(LONGEST_OWN_PAUSE, SECOND * 2 ** bucket.strikes));
  return { nextAt: Math.max(bucket.nextAt, now + pause), strikes: bucket.strikes + 1 };
}

export function changeBucket<Result>(
  { storage }: Context,
  { bucket: name }: SourceLimits,
  change: (bucket: Bucket) => { value?: Bucket; result: Result },
): Promise<Result> {
  const entry = { key: `bucket:${name}`, ttlMs: 2 * DAY };
  return updateVolatile<Bucket, Result>(storage.volatile, entry, (bucket) => change(bucket ?? FULL));
}
