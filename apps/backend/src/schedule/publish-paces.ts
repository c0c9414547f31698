// Turns a finished census into the paces that every process plans by, and a summary for the operator.
import { isDeepStrictEqual } from "node:util";
import { DAY } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { Sources } from "../sources/source.ts";
import { updateVolatile } from "../storage/access.ts";
import { costOfCall, ORDINARY_SHARE, steadyRate } from "./bucket.ts";
import { paceOf, saleAt, UNSTRETCHED } from "./interval.ts";
import { changePolicy, currentConditions } from "./policy.ts";
import { demandOf, type SiteLoad, solvePaces, type Tally } from "./solve-paces.ts";
import { readBucket } from "./token-bucket.ts";

export const SUMMARY_KEY = "census-summary";
const MOST_SOURCES_SUMMARISED = 200;
/** The policy is one row, which must stay small. A site beyond these is still held to its rate, and runs late. */
const MOST_SITE_PACES = 800;

/** Rates are ordinary checks a second. */
interface SourceSummary {
  source: string;
  sites: string[];
  listings: number;
  /** With no interval stretched. */
  wanted: number;
  planned: number;
  allowed: number;
}

export interface CensusSummary {
  at: number;
  listings: number;
  planned: number;
  /** The busiest. */
  sources: SourceSummary[];
}

export async function publishPaces(context: Context, sources: Sources, tallies: Map<string, Tally>): Promise<void> {
  const { policy, now } = await currentConditions(context);
  const loads = [...tallies].map(
    ([site, tally]): SiteLoad => ({ site, tally, boost: saleAt(policy.sales, site, now)?.boost ?? 1 }),
  );
  const bySource = await Promise.all(
    [...Map.groupBy(loads, ({ site }) => sources.limits(site).bucket)].map(async ([source, sites]) => {
      const limits = sources.limits(sites[0]?.site ?? "");
      const full = steadyRate(limits) * ORDINARY_SHARE * limits.batchSize;
      const wanted = demandOf(sites, () => UNSTRETCHED);
      const bucket = await readBucket(context, source);
      // A source that answers slowly stretches intervals. One that does not answer must show as gaps.
      const slowdown = bucket.refused?.strikes ? 1 : bucket.slowdown;
      return { source, sites, wanted, capacity: full / slowdown / costOfCall(bucket) };
    }),
  );
  bySource.sort((one, other) => other.wanted - one.wanted);
  const solved = solvePaces(bySource, context.settings.checkBudget);
  const sitePaces = Object.fromEntries(Object.entries(solved.sitePaces).slice(0, MOST_SITE_PACES));
  const paces = { pace: solved.pace, sitePaces };
  await changePolicy(context, (stored) =>
    isDeepStrictEqual({ pace: stored.pace, sitePaces: stored.sitePaces }, paces) ? undefined : paces,
  );

  const paced = { ...policy, ...paces };
  const summarise = (sites: SiteLoad[]): { listings: number; planned: number } => ({
    listings: sites.reduce((sum, { tally }) => sum + tally.listings, 0),
    planned: demandOf(sites, (site) => paceOf(paced, site)),
  });
  const busiest = bySource.slice(0, MOST_SOURCES_SUMMARISED).map(({ source, sites, wanted, capacity }) => ({
    source,
    sites: sites.map(({ site }) => site),
    wanted,
    allowed: capacity,
    ...summarise(sites),
  }));
  const value: CensusSummary = { at: now, ...summarise(loads), sources: busiest };
  await updateVolatile(context.storage.volatile, { key: SUMMARY_KEY, ttlMs: 7 * DAY }, () => ({ value, result: null }));
}
