// A user's watches as both kinds of export give them.
import { minorToDecimal, unambiguous } from "@lowtide/shared";
import Papa from "papaparse";
import type * as z from "zod";
import { alertId } from "../match/judge.ts";
import { isTold } from "../notify/repeats.ts";
import type { Context } from "../runtime/context.ts";
import { isoTimeOrNull } from "../runtime/fields.ts";
import { rangePages } from "../storage/access.ts";
import type { Alert } from "../storage/records/alerts.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import type { Watch } from "../storage/records/watches.ts";
import type { exportedWatch } from "./export-format.ts";

export type ExportedWatch = z.input<typeof exportedWatch> & { listingId: string; title: string | null };

const CSV_HEADER = "url,title,kind,target,currency,percent,again_percent,series,paused,tags,state";
/** Papa's own pattern misses a formula with a line break in it. */
const FORMULA = /^[=+\-@\t\r]/;

export async function* exportedWatches({ storage }: Context, userId: string): AsyncGenerator<ExportedWatch[]> {
  const { watches, watchRecords, listings, alerts } = storage.tables;
  for await (const page of rangePages(watches, { userId }, { sortKey: ({ id }) => [id], pageSize: 500 })) {
    const kept = page.filter(({ deleted }) => !deleted);
    const [found, records] = await Promise.all([
      listings.getMany(kept.map(({ listingId }) => ({ id: listingId }))),
      watchRecords.getMany(kept.map(({ id }) => ({ userId, watchId: id }))),
    ]);
    const newest = await alerts.getMany(
      kept.map(({ id }, index) => {
        const { firedAt = 0, epoch = 0 } = records[index] ?? {};
        return { userId, position: firedAt, id: alertId(id, epoch) };
      }),
    );
    yield kept.flatMap((watch, index) => {
      const listing = found[index];
      if (!listing) return [];
      const { id, listingId, series, kind, percent, againPercent, paused, favourite, tags, channelIds } = watch;
      const { url, title, currency = null } = listing;
      const time = (name: "createdAt" | "snoozedUntil" | "endsAt" | "boughtAt") =>
        isoTimeOrNull(watch[name]) ?? undefined;
      return {
        ...{ id, listingId, url, title, currency: currency ?? watch.awaited?.currency ?? null, series, kind },
        ...standingOf(watch, records[index], newest[index]),
        ...{ awaited: watch.awaited, percent, againPercent, paused, favourite, tags, channelIds },
        ...{ createdAt: time("createdAt"), snoozedUntil: time("snoozedUntil") },
        ...{ endsAt: time("endsAt"), boughtAt: time("boughtAt") },
      };
    });
  }
}

type Standing = Pick<ExportedWatch, "state" | "targetMinor" | "baseMinor" | "toldMinor">;

/** A watch counts as MET only once its user has been told, so that an import neither repeats an alert nor loses one. */
function standingOf(watch: Watch, record: WatchRecord | undefined, alert: Alert | undefined): Standing {
  if (!record || record.awaitsCurrency || record.kind !== watch.kind || record.percent !== watch.percent) {
    return { state: "PENDING", ...watch.carried, targetMinor: watch.targetMinor ?? watch.carried?.targetMinor };
  }
  const isUntold = alert !== undefined && !isTold(alert) && !record.again?.fired;
  const state = record.state === "MET" && isUntold ? "ARMED" : record.state;
  const told = alert && isTold(alert) ? alert.toldMinor : record.again?.toldMinor;
  const targetMinor = watch.targetMinor ?? record.targetMinor;
  return { state, targetMinor, baseMinor: record.baseMinor, toldMinor: state === "MET" ? told : undefined };
}

/** With a byte-order mark, without which Excel misreads UTF-8. */
export async function* exportCsv(context: Context, userId: string): AsyncGenerator<string> {
  yield `\ufeff${CSV_HEADER}\r\n`;
  for await (const page of exportedWatches(context, userId)) {
    if (page.length > 0) yield `${Papa.unparse(page.map(csvRow), { escapeFormulae: FORMULA })}\r\n`;
  }
}

function csvRow(watch: ExportedWatch): unknown[] {
  const { url, title, kind, targetMinor, awaited, percent, againPercent, series, paused, tags, state } = watch;
  const currency = awaited?.currency ?? watch.currency;
  const fixed = kind === "under" && targetMinor && currency && unambiguous(minorToDecimal(targetMinor, currency));
  const target = fixed || awaited?.target;
  return [
    url,
    title,
    kind,
    target,
    currency,
    percent,
    againPercent,
    series,
    paused ? "yes" : "no",
    tags?.join(", "),
    state,
  ];
}
