// From a listing's worth to its interval, under the paces and sales in force.
import { DAY, HOUR, MINUTE, siteOf } from "@lowtide/shared";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Pace, Policy, Sale } from "../storage/records/schedule.ts";
import { type Worth, worthOf } from "./value.ts";

export const SHORTEST_INTERVAL = 2 * MINUTE;
export const LONGEST_INTERVAL = DAY;
/** Each interval is cut by up to this fraction, so that listings added together drift apart. */
export const JITTER = 0.1;
export const UNSTRETCHED: Pace = { scale: 0, longest: LONGEST_INTERVAL };

/** What a plan is made under. */
export interface Conditions {
  policy: Policy;
  now: number;
}

export function paceOf({ pace, sitePaces }: Policy, site: string): Pace {
  return Object.hasOwn(sitePaces, site) ? (sitePaces[site] as Pace) : pace;
}

export function covers({ sites }: Sale, site: string): boolean {
  return sites.length === 0 || sites.includes(site);
}

/** Of those in force, the one that raises the value most. */
export function saleAt(sales: Sale[], site: string, time: number): Sale | undefined {
  let best: Sale | undefined;
  for (const sale of sales) {
    if (sale.from <= time && time < sale.until && covers(sale, site) && sale.boost > (best?.boost ?? 1)) best = sale;
  }
  return best;
}

export function intervalFor({ weight, unstretched }: Worth, { scale, longest }: Pace, boost = 1): number {
  const interval = Math.max(unstretched, scale / weight) / Math.sqrt(boost);
  return Math.max(SHORTEST_INTERVAL, Math.min(longest, interval));
}

export function intervalOf(record: LatestRecord, { policy, now }: Conditions): number {
  const site = siteOf(record.listingId);
  return intervalFor(worthOf(record, now), paceOf(policy, site), saleAt(policy.sales, site, now)?.boost);
}

export function staleAfter(checkedAt: number, interval: number): number {
  return checkedAt + Math.max(HOUR, Math.round(3 * interval));
}
