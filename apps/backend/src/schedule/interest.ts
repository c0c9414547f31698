// Chart views and followed alerts are counted in memory, and reach a record only when they change its value by much.
import { MINUTE } from "@lowtide/shared";
import { updateLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import { currentConditions } from "./policy.ts";
import { revalued } from "./replan.ts";
import { recentViews } from "./value.ts";

export const INTEREST_INTERVAL = MINUTE;
/** Following an alert to the shop counts as this many views. */
export const VIEWS_A_CLICK = 10;
const MOST_LISTINGS_COUNTED = 50_000;
const MOST_LISTINGS_STORED = 500;
/** Anyone can view a public chart, so views can be worth no more than a few watches. */
const MOST_VIEWS = 100;
const LEAST_GROWTH = 1.25;

const counts = perContext(() => new Map<string, number>());

export function noteInterest(context: Context, listingId: string, views = 1): void {
  const counted = counts(context);
  const before = counted.get(listingId);
  if (before !== undefined || counted.size < MOST_LISTINGS_COUNTED) counted.set(listingId, (before ?? 0) + views);
}

/** Stores the counts of the most viewed listings. Those too small to matter yet are counted on. */
export async function storeInterest(context: Context): Promise<void> {
  const counted = counts(context);
  const most = new Map([...counted].sort(([, one], [, other]) => other - one).slice(0, MOST_LISTINGS_STORED));
  counted.clear();
  if (most.size === 0) return;
  const conditions = await currentConditions(context);
  await updateLatest(context, [...most.keys()], (record) => {
    const fresh = most.get(record.listingId) ?? 0;
    const known = recentViews(record, conditions.now);
    const views = Math.min(MOST_VIEWS, Math.round(known + fresh));
    if (views >= known * LEAST_GROWTH) {
      return revalued({ ...record, interest: { views, at: conditions.now } }, conditions);
    }
    if (views < MOST_VIEWS) noteInterest(context, record.listingId, fresh);
    return undefined;
  });
}
