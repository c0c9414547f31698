// Hands due listings to their sources, as fast as each source's tokens allow.
import { MINUTE } from "@lowtide/shared";
import { checkListings } from "../detect/check-listings.ts";
import type { Context } from "../runtime/context.ts";
import { POLL_INTERVAL, Tasks, type Worker } from "../runtime/worker.ts";
import type { CheckResult, SourceLimits, Sources } from "../sources/source.ts";
import type { DueSite } from "../storage/storage.ts";
import { changeBucket, slowed, spacingOf, take } from "./token-bucket.ts";

const REDISPATCH_AFTER = 2 * MINUTE;
const MOST_CALLS_TO_A_SITE = 16;
const MOST_DUE_COUNTED = 2000;
/** With this many events unapplied, checks wait for the matchers. */
const MOST_LOG_LENGTH = 50_000;

export function createChecker(context: Context, sources: Sources): Worker {
  const { schedule, log } = context.storage;
  const tasks = new Tasks();
  const openCalls = new Map<string, number>();

  async function call(site: string, limits: SourceLimits, listingIds: string[]): Promise<void> {
    openCalls.set(site, (openCalls.get(site) ?? 0) + 1);
    try {
      await heed(limits, await checkListings(context, sources, listingIds));
    } catch (error) {
      context.logger.warn({ err: error, site }, "A check was not finished, and will be dispatched again");
    } finally {
      const open = (openCalls.get(site) ?? 1) - 1;
      if (open > 0) openCalls.set(site, open);
      else openCalls.delete(site);
    }
  }

  function heed(limits: SourceLimits, results: CheckResult[]): Promise<void> {
    const failures = results.filter((result) => result.outcome === "failed");
    const refusal = failures.find(({ reason }) => reason === "blocked" || reason === "throttled");
    const extraCalls = results.reduce((sum, { calls = 1 }) => sum + calls - 1, 0);
    return changeBucket(context, limits, (bucket) => {
      if (refusal) return { value: slowed(bucket, refusal.retryAfterMs, context.now()), result: undefined };
      const recovers = bucket.strikes > 0 && failures.length < results.length;
      const next = { nextAt: bucket.nextAt + extraCalls * spacingOf(limits), strikes: recovers ? 0 : bucket.strikes };
      return { value: recovers || extraCalls > 0 ? next : undefined, result: undefined };
    });
  }

  /** Gives the ms until this site is worth another look. */
  async function dispatch({ site, count }: DueSite): Promise<number> {
    const limits = sources.limits(site);
    const needed = Math.ceil(count / limits.batchSize);
    const wanted = Math.min(needed, MOST_CALLS_TO_A_SITE - (openCalls.get(site) ?? 0));
    if (wanted <= 0) return POLL_INTERVAL;
    const now = context.now();
    const { calls, nextAt } = await changeBucket(context, limits, (bucket) => {
      const grant = take(bucket, limits, wanted, now);
      return { value: grant.calls > 0 ? { ...bucket, nextAt: grant.nextAt } : undefined, result: grant };
    });
    if (calls === 0) return Math.ceil(nextAt - now);
    const claimed = await schedule.claim({ site, now, until: now + REDISPATCH_AFTER, limit: calls * limits.batchSize });
    for (let start = 0; start < claimed.length; start += limits.batchSize) {
      tasks.start(call(site, limits, claimed.slice(start, start + limits.batchSize)));
    }
    return claimed.length > 0 ? 0 : POLL_INTERVAL;
  }

  return {
    async step() {
      const due = await schedule.dueSites(context.now(), MOST_DUE_COUNTED);
      if (due.length === 0 || (await log.length()) > MOST_LOG_LENGTH) return POLL_INTERVAL;
      return (await Promise.all(due.map(dispatch))).reduce((soonest, wait) => Math.min(soonest, wait), POLL_INTERVAL);
    },
    settled: () => tasks.settled(),
    listen(wake) {
      tasks.listen(wake);
      return schedule.listen(wake);
    },
  };
}
