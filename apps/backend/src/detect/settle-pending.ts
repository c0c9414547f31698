import type { Series } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { updateRow } from "../storage/access.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { LatestChange } from "../storage/storage.ts";
import { wakeAwaiting } from "../watches/awaited-currency.ts";
import { publish } from "./detect.ts";
import { commitLatest, loadOneLatest } from "./latest.ts";
import { withStaleGaps } from "./staleness.ts";

export interface Verdict {
  listingId: string;
  series: Series;
  /** The price that the person saw, in case another is pending by now. */
  priceMinor: number;
  confirm: boolean;
}

/** A person's word on a pending price. The caller has checked that they may give it. */
export async function settlePending(context: Context, verdict: Verdict): Promise<void> {
  const before = await loadOneLatest(context, verdict.listingId);
  const [change] = await commitLatest(context, [before], (record) => settled(record, verdict, context.now()));
  if (!change) throw new Refusal("conflict", "That price is no longer waiting to be confirmed.");
  const { currency } = change.record;
  await updateRow(context.storage.tables.listings, { id: verdict.listingId }, (listing) =>
    listing && listing.currency !== currency ? { ...listing, currency } : undefined,
  );
  if (before.currency === null) await wakeAwaiting(context, verdict.listingId);
}

function settled(
  before: LatestRecord,
  { series, priceMinor, confirm }: Verdict,
  now: number,
): LatestChange | undefined {
  const latest = before.series[series];
  const pending = latest?.pending;
  if (!latest || pending?.priceMinor !== priceMinor) return undefined;
  if (!confirm) {
    const rejected = { ...latest, pending: undefined, rejectedMinor: priceMinor };
    return { record: { ...before, series: { ...before.series, [series]: rejected } }, events: [] };
  }
  // The price is as old as the last check that saw it, however late it is confirmed.
  const seenAt = Math.min(before.checkedAt ?? now, now);
  const { record, events } = withStaleGaps(before, seenAt);
  const change = { record: { ...record, currency: pending.currency, series: { ...record.series } }, events };
  publish(change, series, pending, { ...pending, seenAt });
  return change;
}
