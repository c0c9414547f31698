// What to say of a product, from its shared history and from what this page shows.
import type { HistoryPoint } from "@lowtide/shared";
import { priceStatistics, type Statistics } from "@lowtide/shared/statistics";
import type { Histories } from "../background/look-up.ts";
import type { Sighting } from "../background/reading.ts";

export type ChartSeries = "new" | "used";

export interface Appraisal {
  currency: string | null;
  /** Of the shared history alone. */
  statistics: Statistics;
  /** The page's price, or else the last one checked. */
  todayMinor: number | null;
  /** What the page asks of members, beside its regular price. */
  memberMinor: number | null;
  isOutOfStock: boolean;
  /** On today's price. */
  verdict: Statistics["verdict"];
  suggestedMinor: number | null;
  /** The page shows this other currency, so its price is left out. */
  foreignCurrency: string | null;
}

/** The series that have a price, on the page or in the history. The page's come first. */
export function pricedSeries(histories: Histories | undefined, sighting: Sighting | undefined): ChartSeries[] {
  const all = ["new", "used"] as const;
  const shown = all.filter((series) => typeof sighting?.offers[series] === "number");
  const recorded = all.filter((series) => histories?.[series].some(({ priceMinor }) => priceMinor !== null));
  // A new item that is sold out is still what the page is about.
  return [...new Set([...(sighting?.offers.new === "out_of_stock" ? ["new" as const] : []), ...shown, ...recorded])];
}

export function appraise(
  { histories, sighting }: { histories?: Histories; sighting?: Sighting },
  series: ChartSeries,
  now: number,
): Appraisal {
  const points = histories?.[series] ?? [];
  const currency = histories?.currency ?? sighting?.listing.currency ?? sighting?.currency ?? null;
  const foreignCurrency = sighting?.currency && sighting.currency !== currency ? sighting.currency : null;
  const shown = foreignCurrency ? undefined : sighting?.offers[series];
  const statistics = priceStatistics(points, now);
  const withPage = shown === undefined ? statistics : priceStatistics([...points, pointOf(shown, points, now)], now);
  const todayMinor = withPage.currentMinor;
  const member = sighting?.offers.member;
  return {
    currency,
    statistics,
    todayMinor,
    memberMinor: series === "new" && !foreignCurrency && typeof member === "number" ? member : null,
    isOutOfStock: (shown ?? points.at(-1)?.gap) === "out_of_stock",
    verdict: withPage.verdict,
    suggestedMinor: withPage.suggestedTarget?.targetMinor ?? null,
    foreignCurrency,
  };
}

function pointOf(shown: NonNullable<Sighting["offers"]["new"]>, points: HistoryPoint[], now: number): HistoryPoint {
  const last = points.at(-1);
  const at = new Date(Math.max(now, last ? Date.parse(last.at) : now)).toISOString();
  return {
    at,
    source: "page",
    ...(typeof shown === "number" ? { priceMinor: shown, gap: null } : { priceMinor: null, gap: shown }),
  };
}
