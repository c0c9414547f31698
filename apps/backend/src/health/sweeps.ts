// Work on all of a site's listings. No table is keyed by site, so it is a walk over all listings, a page at a time.
import { DAY, SERIES, siteOf } from "@lowtide/shared";
import pLimit from "p-limit";
import { storeAliases } from "../rules/find-listing.ts";
import { FRESH_FOR } from "../rules/rule-book.ts";
import { loadRules } from "../rules/rule-store.ts";
import { inForce } from "../rules/rules-in-force.ts";
import type { Context } from "../runtime/context.ts";
import { newId } from "../runtime/ids.ts";
import { bringForward } from "../schedule/request-check.ts";
import { wholeRange } from "../storage/access.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { ChangePoint, Listing } from "../storage/records/listings.ts";
import type { Sweep, SweepTask } from "../storage/records/rules.ts";
import { markPoints } from "./retract-points.ts";

export const SWEEPS_TOPIC = "sweeps";

const PAGE_SIZE = 1000;
const RETRACTED_AT_ONCE = 50;
const KEPT_WHEN_DONE = 7 * DAY;

export async function startSweep({ storage, now }: Context, task: SweepTask): Promise<Sweep> {
  const sweep = { list: "all", id: newId(now()), task, cursor: null, count: 0, startedAt: now() } as const;
  const stored = await storage.tables.sweeps.swap({ ...sweep, done: false, revision: 0 });
  storage.signals.send(SWEEPS_TOPIC, "");
  return stored as Sweep;
}

/** Oldest first. */
export function listSweeps({ storage }: Context): Promise<Sweep[]> {
  return wholeRange(storage.tables.sweeps, { list: "all" }, { sortKey: ({ id }) => [id] });
}

/** Does one page, and gives the sweep as it then stands. A page that two processes both do comes to no harm. */
export async function advanceSweep(context: Context, sweep: Sweep): Promise<Sweep> {
  const { listings, sweeps } = context.storage.tables;
  const { task } = sweep;
  const { rows, cursor } = await listings.scan(sweep.cursor, PAGE_SIZE);
  const covered = rows.filter(({ id }) => task.sites.some((site) => `.${siteOf(id)}`.endsWith(`.${site}`)));
  const count = task.type === "recheck" ? await recheck(context, covered) : await retract(context, covered, task);
  const end = cursor === null && { done: true, expiresAt: context.now() + KEPT_WHEN_DONE };
  const next = { ...sweep, cursor, count: sweep.count + count, ...end };
  return (await sweeps.swap(next)) ?? (await sweeps.get(sweep)) ?? next;
}

async function recheck(context: Context, listings: Listing[]): Promise<number> {
  if (listings.length === 0) return 0;
  await storeAliases(context, inForce(await loadRules(context)), listings);
  const isAiling = ({ failure, series }: LatestRecord): boolean =>
    Boolean(failure?.count) || Object.values(series).some(({ doubtedUntil }) => doubtedUntil !== undefined);
  return checkAgain(
    context,
    listings.map(({ id }) => id),
    isAiling,
  );
}

async function retract(
  context: Context,
  listings: Listing[],
  { type, ruleVersion, from, before }: Exclude<SweepTask, { type: "recheck" }>,
): Promise<number> {
  const select = (point: ChangePoint): boolean =>
    point.ruleVersion === ruleVersion && point.at >= from && point.at < before;
  let total = 0;
  await pLimit(RETRACTED_AT_ONCE).map(listings, async ({ id: listingId }) => {
    for (const series of SERIES) {
      const { count, needsCheck } = await markPoints(
        context,
        { listingId, series },
        { retract: type === "retract", select },
      );
      if (needsCheck) await checkAgain(context, [listingId], () => true);
      total += count;
    }
  });
  return total;
}

/** By then every checker has the rules that led to this. */
function checkAgain(
  context: Context,
  listingIds: string[],
  isNeeded: (record: LatestRecord) => boolean,
): Promise<number> {
  return bringForward(context, listingIds, context.now() + FRESH_FOR, isNeeded);
}
