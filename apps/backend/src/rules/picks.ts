// A person's word on where a listing's price is. The caller has checked that they may give it.
import type { PricePick } from "@lowtide/extractors";
import { decimalToMinor } from "@lowtide/shared";
import { loadOneLatest, updateLatest } from "../detect/latest.ts";
import { forgetDetails } from "../detect/listing-details.ts";
import { settlePending } from "../detect/settle-pending.ts";
import { resetBaselines } from "../health/reset-baselines.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { requestCheck } from "../schedule/request-check.ts";
import { updateRow } from "../storage/access.ts";
import type { Listing } from "../storage/records/listings.ts";
import { wakeAwaiting } from "../watches/awaited-currency.ts";
import { ownSeries } from "../watches/own-series.ts";
import { lastInspection, readWith } from "./inspect-page.ts";

/** `pick` is one of those that the page's last inspection gave. `stated` is for a page whose "$" could be any dollar. */
export async function setPick(context: Context, listing: Listing, pick: PricePick, stated?: string): Promise<void> {
  const inspection = await lastInspection(context, listing);
  const isPicked = (option: { pick?: PricePick }): boolean =>
    option.pick?.method === pick.method && option.pick.place === pick.place;
  const candidate = inspection?.candidates.find(isPicked);
  const picked = candidate ?? inspection?.variants.find(isPicked);
  if (!inspection || !picked) throw new Refusal("conflict", "Look at the page's prices again, and pick one of those.");
  const latest = await loadOneLatest(context, listing.id);
  const shown = candidate?.currency ?? inspection.candidates.find(({ currency }) => currency)?.currency;
  const currency = latest.currency ?? shown ?? stated;
  if (!currency) throw new Refusal("invalid", "The page does not say which currency its price is in, so name it.");
  if (candidate?.currency && candidate.currency !== currency) {
    throw new Refusal("invalid", `That price is in ${candidate.currency}, and this listing's are in ${currency}.`);
  }
  const priceMinor = picked.price !== null ? decimalToMinor(picked.price, currency) : null;
  if (latest.currency === null) await fixCurrency(context, listing, currency);
  const series = ownSeries(listing);
  const current = latest.series[series];
  const hasHadPrice = typeof current?.priceMinor === "number";
  const isReadAlready = hasHadPrice && inspection.readWith === readWith(listing) && candidate?.chosen;
  const isPublished = priceMinor !== null && current?.priceMinor === priceMinor && current.gap === null;
  if (!isReadAlready && !isPublished) return repick(context, listing, { pick, priceMinor });

  await storePick(context, listing, { pick });
  if (priceMinor !== null && current?.pending?.priceMinor === priceMinor) {
    await settlePending(context, { listingId: listing.id, series, priceMinor, confirm: true });
  } else if (!isPublished || current?.doubtedUntil !== undefined) {
    await requestCheck(context, [listing.id]);
  }
}

export async function clearPick(context: Context, listing: Listing): Promise<void> {
  if (listing.pick) await repick(context, listing, { pick: undefined });
}

/**
 * The step from the old reading to the new one is no change of price. So a gap comes between them, and
 * watches that measure a drop start afresh. The history stays.
 */
async function repick(
  context: Context,
  listing: Listing,
  { pick, priceMinor }: { pick: PricePick | undefined; priceMinor?: number | null },
): Promise<void> {
  const latest = await loadOneLatest(context, listing.id);
  const series = ownSeries(listing);
  const since = Math.max(context.now() - 1, latest.series[series]?.changedAt ?? 0);
  await storePick(context, listing, { pick, repickedAt: since });
  await resetBaselines(
    context,
    { listingId: listing.id, series },
    {
      since,
      // The price that the person saw is the last known one, so that reading it is no surprise.
      amend: (old) => ({
        priceMinor: pick ? (priceMinor ?? null) : old.priceMinor,
        gap: "unchecked",
        changedAt: old.changedAt,
      }),
      restsOnIt: ({ kind }) => kind !== "under",
    },
  );
  await requestCheck(context, [listing.id]);
}

async function fixCurrency(context: Context, listing: Listing, currency: string): Promise<void> {
  await updateRow(context.storage.tables.listings, listing, (stored) => stored && { ...stored, currency });
  await updateLatest(context, [listing.id], (record) => ({ record: { ...record, currency }, events: [] }));
  await wakeAwaiting(context, listing.id);
}

async function storePick(
  context: Context,
  listing: Listing,
  fields: Pick<Listing, "pick" | "repickedAt">,
): Promise<void> {
  await updateRow(context.storage.tables.listings, listing, (stored) => stored && { ...stored, ...fields });
  await forgetDetails(context, listing.id);
}
