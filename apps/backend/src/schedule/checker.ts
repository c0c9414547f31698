// Hands due listings to their sources, as fast as each source's tokens and the global budget allow.
import { MINUTE, SECOND } from "@lowtide/shared";
import { LRUCache } from "lru-cache";
import { checkListings } from "../detect/check-listings.ts";
import type { Context } from "../runtime/context.ts";
import { POLL_INTERVAL, Tasks, type Worker } from "../runtime/worker.ts";
import type { CheckResult, SourceLimits, SourceRequest, Sources } from "../sources/source.ts";
import type { Policy } from "../storage/records/schedule.ts";
import type { Claim, DueSite, Lane } from "../storage/storage.ts";
import { currentPressure } from "./backpressure.ts";
import { type Calls, isTroubled, readyAt } from "./bucket.ts";
import { createCensus } from "./census.ts";
import { type Call, heeder } from "./heed.ts";
import { FIRST_CHECKS_FROM } from "./plan.ts";
import { currentConditions } from "./policy.ts";
import { takeBudget, takeCalls, turnTaker } from "./token-bucket.ts";

const REDISPATCH_AFTER = 2 * MINUTE;
const MOST_DUE_COUNTED = 1000;
/** Calls that one checker may have open to one site, in each lane: more for a faster source. */
const OPEN_CALLS = { least: 16, most: 256, span: SECOND / 20 };
/** One urgent claim in this many begins with first checks, so that a flood of requests cannot starve them. */
const FIRST_CHECKS_TURN = 10;
const LANES: Lane[] = ["urgent", "ordinary"];

interface SiteState {
  /** The bucket has no token before these times, so it is not asked. */
  readyAt: Calls;
  /** Sites that share a source or the budget take turns. */
  turn: number;
  urgentClaims: number;
}

interface Want extends Calls {
  site: string;
  limits: SourceLimits;
  state: SiteState;
  /** Ordinary listings, then those of them that the budget covers. */
  listings: number;
}

export function createChecker(context: Context, sources: Sources): Worker {
  const { schedule } = context.storage;
  const tasks = new Tasks();
  const census = createCensus(context, sources);
  const heed = heeder(context);
  const states = new LRUCache<string, SiteState>({ max: 20_000 });
  const openCalls: Record<Lane, Map<string, number>> = { urgent: new Map(), ordinary: new Map() };
  /** Checks taken from the budget and not yet spent. */
  let credit = 0;
  let turns = 0;
  let steppedAt = 0;
  /** When a site last had several calls due at once. It is then looked at more often, so that they come evenly. */
  let busyAt = 0;

  async function makeCall(call: Call): Promise<void> {
    const { site, limits, lane } = call;
    const open = openCalls[lane];
    open.set(site, (open.get(site) ?? 0) + 1);
    // A refusal slows the source before its listings go back in the queue.
    const check = async (requests: SourceRequest[]): Promise<CheckResult[]> => {
      const results = await sources.check(requests, turnTaker(context, limits, lane));
      await heed(call, results);
      return results;
    };
    try {
      await checkListings(context, { check }, call.listingIds);
    } catch (error) {
      context.logger.warn({ err: error, site }, "A check was not finished, and will be dispatched again");
    } finally {
      const left = (open.get(site) ?? 1) - 1;
      if (left > 0) open.set(site, left);
      else open.delete(site);
    }
  }

  function wantOf({ site, count, urgent }: DueSite, now: number): Want {
    const limits = sources.limits(site);
    const state = states.get(site) ?? { readyAt: { urgent: 0, ordinary: 0 }, turn: 0, urgentClaims: 0 };
    const byRate = Math.floor((limits.callsPerSecond * OPEN_CALLS.span) / SECOND);
    const mostOpen = Math.max(OPEN_CALLS.least, Math.min(OPEN_CALLS.most, byRate));
    const calls = (lane: Lane, listings: number): number =>
      state.readyAt[lane] > now
        ? 0
        : Math.min(Math.ceil(listings / limits.batchSize), mostOpen - (openCalls[lane].get(site) ?? 0));
    const ordinary = calls("ordinary", count - urgent);
    const listings = Math.min(count - urgent, ordinary * limits.batchSize);
    return { site, limits, state, urgent: calls("urgent", urgent), ordinary, listings };
  }

  /** Cuts the wants down to what the budget covers. */
  async function fund(wants: Want[], isHeld: boolean): Promise<void> {
    const wanted = isHeld ? 0 : wants.reduce((sum, { listings }) => sum + listings, 0);
    if (wanted > credit) credit += await takeBudget(context, wanted - credit);
    for (const want of wants) {
      want.listings = isHeld ? 0 : Math.min(want.listings, credit);
      want.ordinary = Math.ceil(want.listings / want.limits.batchSize);
      credit -= want.listings;
    }
  }

  async function claim(state: SiteState, request: Claim): Promise<string[]> {
    if (request.lane === "ordinary" || ++state.urgentClaims % FIRST_CHECKS_TURN > 0) return schedule.claim(request);
    const first = await schedule.claim({ ...request, from: FIRST_CHECKS_FROM });
    const limit = request.limit - first.length;
    return limit > 0 ? [...first, ...(await schedule.claim({ ...request, limit }))] : first;
  }

  /** True if it started a call. */
  async function dispatch(want: Want, policy: Policy): Promise<boolean> {
    const { site, limits, state, ordinary, urgent } = want;
    const { batchSize } = limits;
    const [calls, bucket] = await takeCalls(context, limits, { ordinary, urgent });
    const startedAt = context.now();
    state.readyAt = readyAt(bucket);
    states.set(site, state);
    const room = { urgent: calls.urgent * batchSize, ordinary: Math.min(want.listings, calls.ordinary * batchSize) };
    credit += want.listings - room.ordinary;
    let hasStarted = false;
    for (const lane of LANES.filter((name) => room[name] > 0)) {
      const until = startedAt + REDISPATCH_AFTER;
      const claimed = await claim(state, { site, lane, now: startedAt, until, limit: room[lane] });
      if (claimed.length > batchSize) busyAt = startedAt;
      for (let start = 0; start < claimed.length; start += batchSize) {
        const listingIds = claimed.slice(start, start + batchSize);
        tasks.start(makeCall({ site, limits, listingIds, lane, startedAt, wasTroubled: isTroubled(bucket), policy }));
        hasStarted = true;
      }
    }
    if (hasStarted) state.turn = ++turns;
    return hasStarted;
  }

  return {
    async step() {
      const conditions = await currentConditions(context);
      const { policy, now } = conditions;
      // The clock was set back, and the times that are remembered lie too far ahead.
      if (now < steppedAt) states.clear();
      steppedAt = now;
      const counting = census.start(conditions);
      if (counting) tasks.start(counting);
      const due = await schedule.dueSites(now, MOST_DUE_COUNTED);
      const pressure = due.length > 0 ? await currentPressure(context) : "none";
      const wants = pressure === "full_log" ? [] : due.map((site) => wantOf(site, now));
      wants.sort((one, other) => one.state.turn - other.state.turn);
      // While an outbox is late, ordinary checks run for one second in four.
      const isHeld = pressure === "outbox" ? Math.floor(now / SECOND) % 4 > 0 : pressure !== "none";
      await fund(wants, isHeld || census.isSorting(now));
      const asking = wants.filter(({ ordinary, urgent }) => ordinary + urgent > 0);
      const started = await Promise.all(asking.map((want) => dispatch(want, policy)));
      if (counting || started.includes(true)) return 0;

      const isCalm = pressure === "none" && Math.abs(now - busyAt) > POLL_INTERVAL;
      let wakeAt = Math.min(census.nextAt(), now + (isCalm ? POLL_INTERVAL : POLL_INTERVAL / 10));
      for (const { readyAt: times } of wants.map(({ state }) => state)) {
        for (const lane of LANES) if (times[lane] > now) wakeAt = Math.min(wakeAt, times[lane]);
      }
      return Math.max(1, Math.ceil(wakeAt - context.now()));
    },
    settled: () => tasks.settled(),
    listen(wake) {
      tasks.listen(wake);
      return schedule.listen(wake);
    },
  };
}
