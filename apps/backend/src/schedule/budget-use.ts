// How the check budget is being spent, for the operator.
import { DAY, SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { Sources } from "../sources/source.ts";
import { currentPressure, type Pressure } from "./backpressure.ts";
import { type CensusSummary, SUMMARY_KEY } from "./publish-paces.ts";
import { readBucket } from "./token-bucket.ts";

const MOST_DUE_COUNTED = 100_000;

interface SourceUse {
  source: string;
  sites: string[];
  listings: number;
  /** Ordinary checks: with no interval stretched, as planned, and the most that the source allows. */
  wantedPerDay: number;
  plannedPerDay: number;
  allowedPerDay: number;
  /** Of every kind, since midnight UTC or the last restart of what holds the buckets. */
  callsToday: number;
  callsPerDay: number | null;
  /** Listings that are due, and those of them that wait for a priority check. */
  due: number;
  urgent: number;
  /** How long the ordinary checks that are due will take. */
  lagSeconds: number;
  /** Its rate is divided by this, after refusals. */
  slowdown: number;
  pausedUntil: string | null;
}

export interface BudgetUse {
  /** When listings were last counted. Null before the first count. */
  countedAt: string | null;
  listings: number;
  budgetPerDay: number;
  plannedPerDay: number;
  /** What holds ordinary checks back, if anything does. */
  pressure: Pressure;
  /** The busiest sources, busiest first. */
  items: SourceUse[];
}

const perDay = (perSecond: number): number => Math.round((perSecond * DAY) / SECOND);

export async function readBudgetUse(context: Context, sources: Sources): Promise<BudgetUse> {
  const { storage, settings } = context;
  const now = context.now();
  const [stored, dueSites, pressure] = await Promise.all([
    storage.volatile.get(SUMMARY_KEY),
    storage.schedule.dueSites(now, MOST_DUE_COUNTED),
    currentPressure(context),
  ]);
  const summary: CensusSummary | undefined = stored === undefined ? undefined : JSON.parse(stored);
  const items = (summary?.sources ?? []).map(async ({ source, sites, listings, wanted, planned, allowed }) => {
    const bucket = await readBucket(context, source);
    const waiting = dueSites.filter(({ site }) => sites.includes(site));
    const due = waiting.reduce((sum, { count }) => sum + count, 0);
    const urgent = waiting.reduce((sum, site) => sum + site.urgent, 0);
    return {
      source,
      sites,
      listings,
      wantedPerDay: perDay(wanted),
      plannedPerDay: perDay(planned),
      allowedPerDay: perDay(allowed),
      callsToday: bucket.day === Math.floor(now / DAY) ? bucket.calls : 0,
      callsPerDay: sources.limits(sites[0] ?? "").callsPerDay ?? null,
      due,
      urgent,
      lagSeconds: Math.round((due - urgent) / Math.min(allowed, settings.checkBudget)),
      slowdown: bucket.slowdown,
      pausedUntil: bucket.pausedUntil > now ? new Date(bucket.pausedUntil).toISOString() : null,
    };
  });
  return {
    countedAt: summary ? new Date(summary.at).toISOString() : null,
    listings: summary?.listings ?? 0,
    budgetPerDay: perDay(settings.checkBudget),
    plannedPerDay: perDay(summary?.planned ?? 0),
    pressure,
    items: await Promise.all(items),
  };
}
