// What a reading adds to the listing's own row. Most add nothing, and a digest in the latest record tells which.
import { isDeepStrictEqual } from "node:util";
import { crc32 } from "node:zlib";
import type { ProductReading } from "@lowtide/extractors";
import { doubtOf } from "../rules/doubt.ts";
import type { Context } from "../runtime/context.ts";
import type { CheckResult } from "../sources/source.ts";
import { updateRow } from "../storage/access.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { Listing } from "../storage/records/listings.ts";
import { wakeAwaiting } from "../watches/awaited-currency.ts";
import { isUsedItem } from "../watches/own-series.ts";
import { updateLatest } from "./latest.ts";

type GoodResult = Extract<CheckResult, { outcome: "read" }>;

function isPriceInDoubt(record: LatestRecord): boolean {
  return record.series.new?.doubtedUntil !== undefined;
}

/** Covers all that `storeDetails` takes from a reading and the record after it, so a repeat has nothing to store. */
export function digestOf(reading: ProductReading, record: LatestRecord): number {
  const { title, imageUrl, gtin, unitPrice, offers } = reading;
  const product = `${title} ${title === null ? imageUrl : !imageUrl} ${gtin} ${doubtOf(reading)} ${!offers.new?.price}`;
  return crc32(`${product} ${record.currency} ${isPriceInDoubt(record)} ${unitPrice?.price} ${unitPrice?.unit}`);
}

/**
 * Whether the next check can do without the row. A pick changes how it is read, and other sites are counted apart.
 * A chart read takes a record that has a digest for a supported site's, which anyone may see.
 */
export function mayGoUnread({ supported, pick }: Listing): boolean {
  return supported && !pick;
}

/** Call it after storing a pick, so that the next check reads the row. */
export async function forgetDetails(context: Context, listingId: string): Promise<void> {
  await updateLatest(context, [listingId], (record) => ({
    record: { ...record, detailsDigest: undefined },
    events: [],
  }));
}

export async function storeDetails(
  context: Context,
  listing: Listing,
  { result, before, after }: { result: GoodResult; before: LatestRecord; after: LatestRecord },
): Promise<void> {
  const { reading } = result;
  const details = {
    title: reading.title ?? listing.title,
    // Some shops give a new picture address on every fetch, and a write for each would be waste.
    imageUrl: reading.title === listing.title ? (listing.imageUrl ?? reading.imageUrl) : reading.imageUrl,
    gtin: reading.gtin ?? listing.gtin,
    currency: after.currency,
    used: isUsedItem(listing, reading, before.checkedAt === null) || undefined,
    doubt: doubtOf(reading),
    unitPrice: isPriceInDoubt(after) ? listing.unitPrice : reading.unitPrice,
  };
  const isSame = Object.entries(details).every(([field, value]) =>
    isDeepStrictEqual(listing[field as keyof Listing], value),
  );
  // Watches are woken before the reading is committed, so that after a crash the next check does it.
  const wakes = details.used && before.checkedAt === null;
  if (isSame && !result.hints && !wakes) return;
  const hints = result.hints && { hints: result.hints };
  await updateRow(context.storage.tables.listings, listing, (stored) => stored && { ...stored, ...details, ...hints });
  if (wakes) await wakeAwaiting(context, listing.id, { all: true });
}
