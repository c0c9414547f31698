// Which of a file's watches are new, and how long their alerts wait.
import { HOUR, SECOND, siteOf } from "@lowtide/shared";
import type { SourceLimits } from "../sources/source.ts";
import type { Watch } from "../storage/records/watches.ts";
import type { DraftWatch, Entry } from "./reading.ts";

/** A drop that comes meanwhile waits too, so the wait must not outlast a sale. */
const LONGEST_HOLD = 6 * HOUR;
const SETTLING_TIME = 15 * SECOND;
/** What a small machine stores and checks in a second, when no site's rate is the limit. */
const SLOWEST_RATE = 20;

/** `repeat`: an earlier row has the same terms. A watch: the user has that one already. */
export type Standing = "new" | "repeat" | Watch;

/**
 * Each of the user's watches of a listing stands for one row: the one with its terms, or else any of its series.
 * So a second run adds nothing, even after a target was edited, and a run that was cut short is finished.
 */
export function standings(entries: Entry[], own: Watch[]): Map<Entry, Standing> {
  const found = new Map<Entry, Standing>();
  const ownByListing = Map.groupBy(own, ({ listingId }) => listingId);
  const watching = entries.filter(({ watch }) => watch);
  for (const [listingId, rows] of Map.groupBy(watching, ({ listing, link }) => listing?.id ?? link)) {
    const free = new Set(ownByListing.get(listingId));
    const byTerms = Map.groupBy(free, termsKey);
    const seen = new Set<string>();
    for (const row of rows) {
      const key = termsKey(row.watch as DraftWatch);
      const same = row.formerId ?? key;
      const twin = seen.has(same) ? undefined : byTerms.get(key)?.shift();
      found.set(row, seen.has(same) ? "repeat" : (twin ?? "new"));
      if (twin) free.delete(twin);
      seen.add(same);
    }
    const bySeries = Map.groupBy(free, ({ series }) => series);
    for (const row of rows.filter((one) => found.get(one) === "new")) {
      const lists = [...bySeries].filter(([series]) => series === (row.watch?.series ?? series));
      found.set(row, lists.find(([, list]) => list.length > 0)?.[1].shift() ?? "new");
    }
  }
  return found;
}

function termsKey({ series = "new", kind, targetMinor, awaited, percent }: DraftWatch): string {
  return [series, kind, targetMinor ?? awaited?.target, percent].join();
}

/** When the first checks of these listings should be over. An ordinary check may take every other turn. */
export function holdTime(listingIds: string[], limits: (site: string) => SourceLimits): number {
  const seconds = new Map<string, number>();
  for (const [site, ids] of Map.groupBy(new Set(listingIds), siteOf)) {
    const { bucket, batchSize, callsPerSecond } = limits(site);
    seconds.set(bucket, (seconds.get(bucket) ?? 0) + (2 * Math.ceil(ids.length / batchSize)) / callsPerSecond);
  }
  const longest = [...seconds.values()].reduce((most, one) => Math.max(most, one), listingIds.length / SLOWEST_RATE);
  return Math.min(LONGEST_HOLD, SETTLING_TIME + Math.ceil(longest) * SECOND);
}
