// One call to a source, and all that follows from its answers.

import { isDeepStrictEqual } from "node:util";
import { DAY, decimalToMinor, SERIES, siteOf } from "@lowtide/shared";
import { countCheck } from "../health/tally.ts";
import { lowestBetween } from "../history/points.ts";
import { doubtOf } from "../rules/doubt.ts";
import type { Context } from "../runtime/context.ts";
import { count } from "../runtime/monitoring/counters.ts";
import { placeInQueue, planNextCheck } from "../schedule/plan.ts";
import { currentConditions } from "../schedule/policy.ts";
import { tellOfFailure } from "../schedule/tell-of-failure.ts";
import type { CheckRequest, CheckResult, Sources } from "../sources/source.ts";
import { updateRow } from "../storage/access.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";
import type { LatestChange } from "../storage/storage.ts";
import { wakeAwaiting } from "../watches/awaited-currency.ts";
import { isUsedItem } from "../watches/own-series.ts";
import { type Check, type Detection, detect } from "./detect.ts";
import { commitLatest, loadLatest } from "./latest.ts";
import { isAhead } from "./staleness.ts";
import { hasHalved } from "./suspicion.ts";

interface Subject {
  listing: Listing;
  record: LatestRecord;
}

type Answered = Subject & Check;

export async function checkListings(
  context: Context,
  sources: Pick<Sources, "check">,
  listingIds: string[],
): Promise<CheckResult[]> {
  const [listings, records] = await Promise.all([
    context.storage.tables.listings.getMany(listingIds.map((id) => ({ id }))),
    loadLatest(context, listingIds),
  ]);
  const subjects = listings.flatMap((listing, index) => {
    const record = records[index];
    return listing && record ? [{ listing, record }] : [];
  });
  const fetchedAt = context.now();
  const results = await sources.check(subjects.map(requestFor));
  const checks = subjects.map(
    (subject, index): Answered => ({ ...subject, result: results[index] as CheckResult, fetchedAt }),
  );
  await storeChecks(context, checks);
  return results;
}

function requestFor({ listing, record }: Subject): CheckRequest {
  const methods = Object.values(record.series).flatMap(({ pending }) => pending?.method ?? []);
  return { listing, verify: methods.length > 0 ? { methods } : undefined };
}

async function storeChecks(context: Context, checks: Answered[]): Promise<void> {
  const byListing = new Map(checks.map((check) => [check.listing.id, check]));
  await Promise.all(checks.flatMap((check) => readLows(context, check)));
  const { policy, now } = await currentConditions(context);
  const decide = (before: LatestRecord): (LatestChange & { detection: Detection }) | undefined => {
    const detection = detect(afterClockStep(before, context.now()), byListing.get(before.listingId) as Answered);
    if (!detection) return undefined;
    const record = planNextCheck(detection, { before, policy, now, chance: Math.random() });
    return { record, events: detection.events, dueAt: placeInQueue(record), detection };
  };

  // Details go first, so that an alert on a first price has a title and a currency.
  const firstDecisions = new Map(checks.map(({ record }) => [record, decide(record)]));
  await Promise.all(
    checks.flatMap((check) => storeDetails(context, check, firstDecisions.get(check.record)?.detection)),
  );
  const records = checks.map(({ record }) => record);
  const stored = await commitLatest(context, records, (record) => firstDecisions.get(record) ?? decide(record));
  for (const { record, detection } of stored) {
    const { listing, record: before, result } = byListing.get(record.listingId) as Answered;
    count("checks", listing.supported ? siteOf(listing.id) : "other", record.failure?.reason ?? "read");
    countCheck(context, { before, result, detection });
    if (before.currency === null && record.currency !== null) await wakeAwaiting(context, listing.id);
    if (record.failure) await tellOfFailure(context, listing, { before, record });
  }
}

/** Times from before the clock was set back would overtake every check until it had caught up. */
function afterClockStep(record: LatestRecord, now: number): LatestRecord {
  const { fetchedAt, requestedAt = 0 } = record;
  return isAhead(Math.max(fetchedAt, requestedAt), now) ? { ...record, fetchedAt: 0, requestedAt: undefined } : record;
}

function readLows(context: Context, check: Answered): Promise<void>[] {
  const { record, result, fetchedAt } = check;
  const { listingId, currency } = record;
  if (result.outcome !== "read" || currency === null) return [];
  const halved = SERIES.filter((series) => {
    const price = result.reading.offers[series]?.price;
    return price && hasHalved(decimalToMinor(price, currency) ?? 0, record.series[series]?.priceMinor ?? null);
  });
  return halved.map(async (series) => {
    const low = await lowestBetween(context, { listingId, series }, { from: fetchedAt - 90 * DAY, before: fetchedAt });
    check.lows = { ...check.lows, [series]: low };
  });
}

function storeDetails(
  context: Context,
  { listing, record, result }: Answered,
  detection?: Detection,
): Promise<unknown>[] {
  if (result.outcome !== "read" || !detection || detection.failure) return [];
  const { reading } = result;
  const details = {
    title: reading.title ?? listing.title,
    // Some shops give a new picture address on every fetch, and a write for each would be waste.
    imageUrl: reading.title === listing.title ? (listing.imageUrl ?? reading.imageUrl) : reading.imageUrl,
    gtin: reading.gtin ?? listing.gtin,
    currency: detection.record.currency,
    used: isUsedItem(listing, reading, record.checkedAt === null) || undefined,
    doubt: doubtOf(reading),
    unitPrice: detection.record.series.new?.doubtedUntil === undefined ? reading.unitPrice : listing.unitPrice,
  };
  const isSame = Object.entries(details).every(([field, value]) =>
    isDeepStrictEqual(listing[field as keyof Listing], value),
  );
  // Watches are woken before the reading is committed, so that after a crash the next check does it.
  const wakes = details.used && record.checkedAt === null;
  if (isSame && !result.hints && !wakes) return [];
  const hints = result.hints && { hints: result.hints };
  const storing = updateRow(
    context.storage.tables.listings,
    listing,
    (stored) => stored && { ...stored, ...details, ...hints },
  );
  return [wakes ? storing.then(() => wakeAwaiting(context, listing.id, { all: true })) : storing];
}
