// Finds how far intervals must stretch for ordinary checks to fit each source's share and the global budget.
import { HOUR, SECOND } from "@lowtide/shared";
import type { Pace, Policy } from "../storage/records/schedule.ts";
import { intervalFor, JITTER, LONGEST_INTERVAL, UNSTRETCHED } from "./interval.ts";
import type { Worth } from "./value.ts";

/** Plans stay this far under a limit. A queue that is fed at its full rate never empties. */
const SOURCE_HEADROOM = 0.9;
const BUDGET_HEADROOM = 0.99;
/** Once a daily check of everything takes more than this share, the longest interval grows as well. */
const TAIL_SHARE = 0.8;
const CELLS_A_DOUBLING = 6;
const SCALES_A_DOUBLING = 32;

/** One site's listings, counted in cells of about equal worth. */
export class Tally {
  listings = 0;
  readonly #cells = new Map<number, Worth & { count: number }>();

  add({ weight, unstretched }: Worth): void {
    const level = (value: number): number => Math.round(Math.log2(value) * CELLS_A_DOUBLING);
    const key = level(weight) * 1000 + level(unstretched);
    const cell = this.#cells.getOrInsert(key, { weight, unstretched, count: 0 });
    cell.count += 1;
    cell.weight += (weight - cell.weight) / cell.count;
    cell.unstretched += (unstretched - cell.unstretched) / cell.count;
    this.listings += 1;
  }

  checksPerSecond(pace: Pace, boost: number): number {
    let perMs = 0;
    for (const cell of this.#cells.values()) perMs += cell.count / intervalFor(cell, pace, boost);
    return (perMs * SECOND) / (1 - JITTER / 2);
  }
}

export interface SiteLoad {
  site: string;
  tally: Tally;
  /** Of the sale in force, or 1. */
  boost: number;
}

export interface SourceLoad {
  sites: SiteLoad[];
  /** The ordinary checks a second that it allows. */
  capacity: number;
}

export function demandOf(sites: SiteLoad[], paceOfSite: (site: string) => Pace): number {
  return sites.reduce((sum, { site, tally, boost }) => sum + tally.checksPerSecond(paceOfSite(site), boost), 0);
}

export function solvePaces(sources: SourceLoad[], budget: number): Pick<Policy, "pace" | "sitePaces"> {
  const ownPaces = new Map<string, Pace>();
  for (const { sites, capacity } of sources) {
    const pace = paceToFit(sites, capacity * SOURCE_HEADROOM, (tried) => demandOf(sites, () => tried));
    for (const { site } of pace === UNSTRETCHED ? [] : sites) ownPaces.set(site, pace);
  }
  const all = sources.flatMap(({ sites }) => sites);
  const pace = paceToFit(all, budget * BUDGET_HEADROOM, (tried) =>
    demandOf(all, (site) => slower(tried, ownPaces.get(site))),
  );
  const slowerSites = [...ownPaces].filter(([, own]) => own.scale > pace.scale || own.longest > pace.longest);
  return { pace, sitePaces: Object.fromEntries(slowerSites.map(([site, own]) => [site, slower(pace, own)])) };
}

function slower(one: Pace, other: Pace = one): Pace {
  return { scale: Math.max(one.scale, other.scale), longest: Math.max(one.longest, other.longest) };
}

/** Scales come from a fixed ladder, so that a small change in demand changes nothing. */
function paceToFit(sites: SiteLoad[], capacity: number, demandAt: (pace: Pace) => number): Pace {
  if (demandAt(UNSTRETCHED) <= capacity) return UNSTRETCHED;
  const listings = sites.reduce((sum, { tally }) => sum + tally.listings, 0);
  const longest = Math.max(LONGEST_INTERVAL, Math.ceil((listings * SECOND) / (capacity * TAIL_SHARE) / HOUR) * HOUR);
  const paceAt = (rung: number): Pace => ({ scale: Math.round(2 ** (rung / SCALES_A_DOUBLING)), longest });
  let [low, high] = [0, 50 * SCALES_A_DOUBLING];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (demandAt(paceAt(middle)) <= capacity) high = middle;
    else low = middle + 1;
  }
  return paceAt(low);
}
