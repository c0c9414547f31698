import { SERIES, type Series, siteOf } from "@lowtide/shared";
import * as z from "zod";
import { loadLatest } from "../../detect/latest.ts";
import { staleSince } from "../../detect/staleness.ts";
import type { Context } from "../../runtime/context.ts";
import { gapField, isoTime, isoTimeOrNull, timeField } from "../../runtime/fields.ts";
import { explainSchedule, SCHEDULE_STATES } from "../../schedule/explain-schedule.ts";
import type { Conditions } from "../../schedule/interval.ts";
import { currentConditions } from "../../schedule/policy.ts";
import type { LatestRecord } from "../../storage/records/latest.ts";
import type { Listing } from "../../storage/records/listings.ts";
import { ownSeries } from "../../watches/own-series.ts";

const offerSchema = z.object({
  priceMinor: z.number().nullable().describe("Null in a gap, also when the last check is too old."),
  availability: z.enum(["in_stock", "out_of_stock", "unknown"]),
  gap: gapField.nullable(),
  reason: z.string().nullable().describe("Why there is no offer."),
  stale: z.boolean(),
  lastPriceMinor: z.number().nullable().describe("The last published price, which stays through a gap."),
  since: timeField,
});
const unconfirmedSchema = z.object({ priceMinor: z.number(), currency: z.string(), seenAt: timeField });

export const listingSchema = z.object({
  id: z.string(),
  url: z.string(),
  site: z.string(),
  supported: z.boolean(),
  title: z.string().nullable(),
  imageUrl: z.string().nullable(),
  gtin: z.string().nullable(),
  currency: z.string().nullable(),
  defaultSeries: z.enum(SERIES),
  lastCheckedAt: timeField.nullable().describe("The last good check."),
  nextCheckAt: timeField,
  checking: z.boolean().describe("A priority check is waiting or under way."),
  schedule: z
    .object({
      state: z.enum(SCHEDULE_STATES),
      intervalSeconds: z.number(),
      last: z.string(),
      next: z.string(),
      why: z.string(),
    })
    .describe("When it was checked, when it will be, and why, as sentences."),
  failure: z.object({ reason: z.string(), detail: z.string(), at: timeField }).nullable(),
  offers: z.partialRecord(z.enum(SERIES), offerSchema).describe("Published prices only."),
  unconfirmed: z.partialRecord(z.enum(SERIES), unconfirmedSchema).describe("Prices that wait for confirmation."),
});
export type ListingView = z.infer<typeof listingSchema>;

/** Two batched reads for any number of listings. Those that do not exist are left out. */
export async function viewListings(context: Context, listingIds: string[]): Promise<Map<string, ListingView>> {
  const ids = [...new Set(listingIds)];
  const [listings, records] = await Promise.all([
    context.storage.tables.listings.getMany(ids.map((id) => ({ id }))),
    loadLatest(context, ids),
  ]);
  const conditions = await currentConditions(context);
  const views = new Map<string, ListingView>();
  for (const [index, listing] of listings.entries()) {
    const record = records[index];
    if (listing && record) views.set(listing.id, viewListing(listing, record, conditions));
  }
  return views;
}

function viewListing(listing: Listing, record: LatestRecord, conditions: Conditions): ListingView {
  const { now } = conditions;
  const { id, url, supported, title, imageUrl, gtin } = listing;
  const { failure } = record;
  const view: ListingView = {
    id,
    url,
    site: siteOf(id),
    supported,
    title,
    imageUrl,
    gtin,
    currency: record.currency ?? listing.currency,
    defaultSeries: ownSeries(listing),
    lastCheckedAt: isoTimeOrNull(record.checkedAt),
    nextCheckAt: isoTime(record.requestedAt ?? record.nextCheckAt),
    checking: record.requestedAt !== undefined,
    schedule: explainSchedule(record, conditions),
    failure: failure ? { reason: failure.reason, detail: failure.detail, at: isoTime(record.fetchedAt) } : null,
    offers: {},
    unconfirmed: {},
  };
  for (const series of SERIES) {
    const offer = viewOffer(record, series, now);
    const pending = record.series[series]?.pending;
    if (offer) view.offers[series] = offer;
    if (!pending) continue;
    view.unconfirmed[series] = {
      priceMinor: pending.priceMinor,
      currency: pending.currency,
      seenAt: isoTime(pending.seenAt),
    };
  }
  return view;
}

function viewOffer(record: LatestRecord, series: Series, now: number): z.infer<typeof offerSchema> | undefined {
  const latest = record.series[series];
  if (!latest?.changedAt) return undefined;
  const staleAt = staleSince(record, series, now);
  const stale = staleAt !== undefined;
  const gap = stale ? "unchecked" : latest.gap;
  return {
    priceMinor: gap ? null : latest.priceMinor,
    availability: gap === null ? "in_stock" : gap === "out_of_stock" ? gap : "unknown",
    gap,
    reason: gap && !stale ? (latest.reason ?? null) : null,
    stale,
    lastPriceMinor: latest.priceMinor,
    since: isoTime(staleAt ?? latest.changedAt),
  };
}
