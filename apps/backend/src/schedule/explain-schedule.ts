// A listing's schedule in words for its watchers. Times are given as spans, so that they need no time zone.
import { DAY, HOUR, MINUTE, SERIES, siteOf } from "@lowtide/shared";
import type { LatestRecord } from "../storage/records/latest.ts";
import { type Conditions, intervalFor, intervalOf, saleAt, UNSTRETCHED } from "./interval.ts";
import { awaitsVerification, isUntried } from "./plan.ts";
import { OVERDUE_AFTER } from "./replan.ts";
import { daysWithChange, dropToTarget, hasJustChanged, isParked, isWatched, recentViews, worthOf } from "./value.ts";

export const SCHEDULE_STATES = ["planned", "queued", "overdue", "retrying", "parked", "blocked"] as const;

/** Made on first use, since it loads megabytes of locale data. */
let list: Intl.ListFormat | undefined;

export interface ScheduleExplanation {
  state: (typeof SCHEDULE_STATES)[number];
  /** Between ordinary checks, as things stand. */
  intervalSeconds: number;
  last: string;
  next: string;
  why: string;
}

export function explainSchedule(record: LatestRecord, conditions: Conditions): ScheduleExplanation {
  const { checkedAt, failure, nextCheckAt } = record;
  const { policy, now } = conditions;
  const site = siteOf(record.listingId);
  const interval = intervalOf(record, conditions);
  const explained = (state: ScheduleExplanation["state"], next: string, why: string): ScheduleExplanation => ({
    state,
    intervalSeconds: Math.round(interval / 1000),
    last: checkedAt === null ? "Not checked yet." : `Last checked ${ago(now - checkedAt)}.`,
    next: `Next check ${next}.`,
    why,
  });
  const planned = nextCheckAt - now < MINUTE ? "shortly" : `in about ${spanOf(nextCheckAt - now)}`;
  const block = policy.blocks.find((candidate) => candidate.site === site);
  if (block) {
    const why = `${site} has refused Lowtide's checks for ${spanOf(now - block.since)}. Lowtide keeps trying, slowly.`;
    return explained("blocked", "when the shop answers again", why);
  }
  if (record.requestedAt !== undefined) return explained("queued", "as soon as the shop allows", priorityOf(record));
  if (failure && isParked(record)) {
    return explained("parked", planned, `${failure.detail} After repeated failures it is tried ${every(interval)}.`);
  }
  if (failure) return explained("retrying", planned, `The last try failed. ${failure.detail}`);
  if (nextCheckAt < now - OVERDUE_AFTER) {
    const why = "Lowtide was off, or the shop is slow to answer. The listings that matter most go first.";
    return explained("overdue", "as soon as its turn comes", why);
  }
  list ??= new Intl.ListFormat("en-GB");
  const reasons = list.format(reasonsFor(record, conditions));
  const unstretched = intervalFor(worthOf(record, now), UNSTRETCHED, saleAt(policy.sales, site, now)?.boost);
  const stretch = interval > unstretched * 1.2 ? " Checks are spaced out to stay within the limits on requests." : "";
  return explained("planned", planned, `Checked ${every(interval)}, because ${reasons}.${stretch}`);
}

function priorityOf(record: LatestRecord): string {
  if (record.failure?.reason === "throttled") return "The shop has asked Lowtide to slow down.";
  if (awaitsVerification(record)) return "A surprising price is being checked again before it is shown.";
  return isUntried(record) ? "It is waiting for its first check." : "A check was asked for.";
}

/** It names no count and no target, since others can read it. */
function reasonsFor(record: LatestRecord, { policy, now }: Conditions): string[] {
  const isViewed = recentViews(record, now) >= 0.5;
  if (!isWatched(record) && !isViewed) return ["nobody is watching it"];
  const isNear = SERIES.some((series) => {
    const demand = record.demand[series];
    return demand?.armed && dropToTarget(record.series[series], demand) <= 0.05;
  });
  const days = daysWithChange(record, now);
  const sale = saleAt(policy.sales, siteOf(record.listingId), now);
  const reasons = [
    isWatched(record) && (record.favourites ? "it is a favourite" : "it is watched"),
    isNear && "a target is close",
    hasJustChanged(record, now) && "its price has just changed",
    days >= 10 && "its price changes often",
    isViewed && "it was looked at lately",
    sale && `${sale.name} is on`,
  ];
  return reasons.filter((reason) => typeof reason === "string");
}

function spanOf(span: number): string {
  const [unit, name] = span >= 1.5 * DAY ? [DAY, "day"] : span >= 55 * MINUTE ? [HOUR, "hour"] : [MINUTE, "minute"];
  const count = Math.max(1, Math.round(span / unit));
  return count === 1 ? `${name === "hour" ? "an" : "a"} ${name}` : `${count} ${name}s`;
}

function ago(span: number): string {
  return span < MINUTE ? "just now" : `${spanOf(span)} ago`;
}

function every(interval: number): string {
  return interval === DAY ? "once a day" : `about every ${spanOf(interval).replace(/^an? /, "")}`;
}
