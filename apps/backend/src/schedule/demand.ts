// How watches reach the scheduler.
import { isDeepStrictEqual } from "node:util";
import { countFavourites, updateLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import type { SeriesState } from "../storage/records/matching.ts";
import type { Watch } from "../storage/records/watches.ts";
import { isActive } from "../watches/commit-watch.ts";
import { currentConditions } from "./policy.ts";
import { revalued } from "./replan.ts";

/** Tells the scheduler who is waiting on a series, and brings its next check forward if that matters. */
export async function reportDemand(context: Context, state: SeriesState): Promise<void> {
  const { listingId, series, watches, armed, highestArmed } = state;
  const demand = { watches, armed, nearestTargetMinor: highestArmed };
  const conditions = await currentConditions(context);
  await updateLatest(context, [listingId], (before) =>
    isDeepStrictEqual(before.demand[series], demand)
      ? undefined
      : revalued({ ...before, demand: { ...before.demand, [series]: demand } }, conditions),
  );
}

/** Counts a watch among its listing's favourites for as long as it is one, and active. It is safe to repeat. */
export async function reportFavourite(context: Context, watch: Watch): Promise<void> {
  if (watch.favourite === undefined) return;
  const { listingId, id: watchId } = watch;
  const { favourites: table } = context.storage.tables;
  const row = { listingId, watchId };
  const counts = watch.favourite && isActive(watch);
  if (counts !== Boolean(await table.get(row))) await (counts ? table.put([row]) : table.delete([row]));
  const [favourites, conditions] = await Promise.all([countFavourites(context, listingId), currentConditions(context)]);
  await updateLatest(context, [listingId], (before) =>
    before.favourites === favourites ? undefined : revalued({ ...before, favourites }, conditions),
  );
}
