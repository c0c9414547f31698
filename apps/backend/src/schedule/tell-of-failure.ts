// What a listing's watchers are told when its checks keep failing.
import { DAY, siteOf } from "@lowtide/shared";
import { tellWatchers } from "../notify/notices.ts";
import type { Context } from "../runtime/context.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";
import { HOPEFUL_TRIES } from "./plan.ts";
import { currentConditions } from "./policy.ts";
import { isParked } from "./value.ts";

const WEEK = 7 * DAY;

export async function tellOfFailure(
  context: Context,
  listing: Listing,
  { before, record }: { before: LatestRecord; record: LatestRecord },
): Promise<void> {
  const name = listing.title ?? listing.url;
  if (isParked(record)) {
    return tellWatchers(context, listing.id, {
      cause: ["parked", listing.id, record.checkedAt ?? 0],
      topic: `parked ${siteOf(listing.id)}`,
      title: `Lowtide can no longer check ${name}`,
      text: `${record.failure?.detail} Lowtide will try again once a day.`,
    });
  }

  const since = record.checkedAt ?? listing.createdAt;
  // Tries are made only while Lowtide is running, so a weekend asleep is not enough.
  const isLong = ({ failure, fetchedAt }: LatestRecord): boolean =>
    (failure?.tries ?? 0) >= HOPEFUL_TRIES && fetchedAt - since >= DAY;
  if (!isLong(record) || isLong(before)) return;
  const site = siteOf(listing.id);
  // The watchers of a blocked site have been told already.
  if ((await currentConditions(context)).policy.blocks.some((block) => block.site === site)) return;
  await tellWatchers(context, listing.id, {
    // A shop's listings fail together, and one message does for them all.
    cause: ["unanswered", site, Math.floor(since / WEEK)],
    title: `Checks at ${site} have been failing for over a day`,
    text: `${record.failure?.detail} Alerts for ${name}, and perhaps for others from this shop, cannot come until a check succeeds. Lowtide keeps trying.`,
  });
}
