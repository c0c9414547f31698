// The buckets that all checkers share: one for each source, and one for the global budget.
import { setTimeout as sleep } from "node:timers/promises";
import { DAY, SECOND } from "@lowtide/shared";
import { isAhead } from "../detect/staleness.ts";
import type { Context } from "../runtime/context.ts";
import type { SourceLimits, TakeTurn } from "../sources/source.ts";
import { updateVolatile } from "../storage/access.ts";
import type { Lane } from "../storage/storage.ts";
import { type Bucket, type Calls, chargedExtra, FULL_BUCKET, grant, onClockOf, readyAt } from "./bucket.ts";
import { afterSpending, tokensAt } from "./meter.ts";
import { currentConditions } from "./policy.ts";

const BUCKET_LIFE = 2 * DAY;
/** The budget guards no shop, so it may hold a few seconds' checks. */
const BUDGET_SPAN = 2 * SECOND;
/** One check waits this long in all for its further requests' turns. Longer, and a page would run out of time. */
const PATIENCE = 3 * SECOND;
/** A request whose turn is too far off still waits this long, so that a check's requests do not come as a burst. */
const LEAST_WAIT = SECOND;

/** A lost bucket comes back full, but for a pause that its source asked for. */
async function newBucket(context: Context, source: string): Promise<Bucket> {
  // While the tables are away nothing is dispatched, but a refusal that is on its way must still be heeded.
  const conditions = await currentConditions(context).catch(() => undefined);
  const pause = conditions?.policy.pauses?.find((one) => one.source === source);
  return pause ? { ...FULL_BUCKET, at: pause.at, pausedUntil: pause.until } : FULL_BUCKET;
}

export async function readBucket(context: Context, source: string): Promise<Bucket> {
  const stored = await context.storage.volatile.get(`bucket:${source}`);
  return stored === undefined ? newBucket(context, source) : JSON.parse(stored);
}

export async function changeBucket<Result>(
  context: Context,
  { bucket: source }: SourceLimits,
  change: (bucket: Bucket) => { value?: Bucket; result: Result },
): Promise<Result> {
  const { storage, now } = context;
  const ifLost = await newBucket(context, source);
  const entry = { key: `bucket:${source}`, ttlMs: BUCKET_LIFE };
  return updateVolatile<Bucket, Result>(storage.volatile, entry, (stored = ifLost) => {
    const bucket = onClockOf(stored, now());
    const { value, result } = change(bucket);
    return { value: value ?? (bucket === stored ? undefined : bucket), result };
  });
}

/** Gives the calls that were granted, and the bucket after them. */
export function takeCalls(context: Context, limits: SourceLimits, wanted: Calls): Promise<[Calls, Bucket]> {
  return changeBucket(context, limits, (before) => {
    const [calls, bucket] = grant(before, limits, { ...wanted, now: context.now() });
    return { value: calls.ordinary + calls.urgent > 0 ? bucket : undefined, result: [calls, bucket] };
  });
}

/** For a fetch outside the queue. Gives 0 if it may be made now, or else the ms to wait before asking again. */
export async function takeCall(context: Context, limits: SourceLimits): Promise<number> {
  const [calls, bucket] = await takeCalls(context, limits, { ordinary: 0, urgent: 1 });
  return calls.urgent > 0 ? 0 : Math.max(1, Math.ceil(readyAt(bucket).urgent - context.now()));
}

/** For the further requests of one check. */
export function turnTaker(context: Context, limits: SourceLimits, lane: Lane): TakeTurn {
  let patience = PATIENCE;
  return async () => {
    const wait = await changeBucket<number | undefined>(context, limits, (bucket) => {
      const now = context.now();
      const needed = Math.max(0, Math.ceil(readyAt(bucket).urgent - now));
      if (needed > patience) return { result: undefined };
      return { value: chargedExtra(bucket, limits, { tokens: 1, now: now + needed, lane }), result: needed };
    });
    const pause = wait ?? Math.min(LEAST_WAIT, patience);
    patience -= pause;
    if (pause > 0) await sleep(pause);
    return wait !== undefined;
  };
}

/** Takes up to `wanted` ordinary checks from the global budget. */
export function takeBudget({ storage, settings, now: clock }: Context, wanted: number): Promise<number> {
  const spacing = SECOND / settings.checkBudget;
  const meter = { spacing, burst: Math.max(2, Math.floor(BUDGET_SPAN / spacing)) };
  return updateVolatile<number, number>(storage.volatile, { key: "budget", ttlMs: BUCKET_LIFE }, (stored = 0) => {
    const now = clock();
    const nextAt = isAhead(stored - spacing, now) ? 0 : stored;
    const tokens = Math.min(wanted, tokensAt(nextAt, meter, now));
    return { value: tokens > 0 ? afterSpending(nextAt, meter, { tokens, now }) : undefined, result: tokens };
  });
}
