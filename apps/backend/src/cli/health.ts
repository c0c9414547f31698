import { formatMoney, parseTypedAmount, type Series } from "@lowtide/shared";
import { loadOneLatest } from "../detect/latest.ts";
import { settlePending } from "../detect/settle-pending.ts";
import { listPending } from "../health/pending-prices.ts";
import { liftQuarantine } from "../health/quarantine.ts";
import { reportHealth } from "../health/report.ts";
import { storedPoints, strikePoint } from "../health/retract-points.ts";
import { retractVersion } from "../health/retract-version.ts";
import { advanceSweep } from "../health/sweeps.ts";
import { printTable } from "./print-table.ts";
import { readTime } from "./read-time.ts";
import { withContext } from "./with-context.ts";

export function showHealth({ hours }: { hours: number }): Promise<void> {
  return withContext(async (context) => {
    const lines = await reportHealth(context, hours);
    const percent = (rate: number | null): string => (rate === null ? "" : `${(rate * 100).toFixed(1)} %`);
    const rows = lines.map((line) => ({
      site: line.site,
      version: line.ruleVersion,
      checks: line.observations + line.failures,
      read: percent(line.successRate),
      contradicted: percent(line.contradictionRate),
      quarantine: line.quarantine?.evidence,
    }));
    printTable(rows, "No page was read in that time.");
  });
}

export function lift(ruleVersion: string, { site }: { site?: string }): Promise<void> {
  return withContext(async (context) => {
    console.log(
      `${ruleVersion} is no longer quarantined at ${(await liftQuarantine(context, ruleVersion, site)).join(", ")}.`,
    );
  });
}

export function retract(
  ruleVersion: string,
  { site, from, restore }: { site?: string; from?: string; restore?: boolean },
): Promise<void> {
  const request = { ruleVersion, site, restore, from: from === undefined ? undefined : readTime(from) };
  return withContext(async (context) => {
    let sweep = await retractVersion(context, request);
    while (!sweep.done) sweep = await advanceSweep(context, sweep);
    console.log(`Points of ${ruleVersion} ${restore ? "restored" : "retracted"}: ${sweep.count}.`);
  });
}

export function showPending(): Promise<void> {
  return withContext(async (context) => {
    const rows = (await listPending(context)).map(
      ({ listing, series, priceMinor, publishedMinor, currency, method }) => ({
        listing: listing.id,
        series,
        pending: formatMoney(priceMinor, currency),
        published: publishedMinor === null ? "" : formatMoney(publishedMinor, currency),
        method,
        page: listing.url,
      }),
    );
    printTable(rows, "No price is waiting.");
  });
}

export function settle(
  listingId: string,
  price: string,
  { series, confirm }: { series: Series; confirm: boolean },
): Promise<void> {
  return withContext(async (context) => {
    const pending = (await loadOneLatest(context, listingId)).series[series]?.pending;
    if (!pending) throw new Error(`${listingId} has no pending price.`);
    const shown = formatMoney(pending.priceMinor, pending.currency);
    const typed = Number(price) === 0 ? { minor: 0 } : parseTypedAmount(price, pending.currency);
    if (!("minor" in typed) || typed.minor !== pending.priceMinor) {
      throw new Error(`The pending price is ${shown}, not ${price}.`);
    }
    await settlePending(context, { listingId, series, priceMinor: pending.priceMinor, confirm });
    console.log(`${confirm ? "Confirmed" : "Rejected"} ${shown}.`);
  });
}

export function showPoints(listingId: string, { series }: { series: Series }): Promise<void> {
  return withContext(async (context) => {
    const { currency } = await loadOneLatest(context, listingId);
    const rows = (await storedPoints(context, { listingId, series })).map((point) => ({
      at: new Date(point.at).toISOString(),
      price: point.priceMinor !== null && currency ? formatMoney(point.priceMinor, currency) : point.gap,
      version: point.ruleVersion,
      method: point.method,
      state: point.retractedAt ? "retracted" : "",
    }));
    printTable(rows, "It has no points.");
  });
}

export function strike(
  listingId: string,
  time: string,
  { series, restore = false }: { series: Series; restore?: boolean },
): Promise<void> {
  const at = readTime(time);
  return withContext(async (context) => {
    await strikePoint(context, { listingId, series, at }, !restore);
    console.log(restore ? "The point is restored." : "The point is struck out.");
  });
}
