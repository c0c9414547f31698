// Retracted points stay stored, marked, and leave charts, statistics and baselines.
import { historyRewritten } from "../history/changes.ts";
import { type SeriesKey, yearOf, yearsBetween } from "../history/points.ts";
import { cannotBeBought, tellsStock } from "../history/standing.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { requestCheck } from "../schedule/request-check.ts";
import { wholeRange } from "../storage/access.ts";
import type { LatestSeries } from "../storage/records/latest.ts";
import type { ChangePoint } from "../storage/records/listings.ts";
import type { Struck } from "../storage/records/log-events.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import { resetBaselines } from "./reset-baselines.ts";

export interface Marking {
  /** False restores the points. */
  retract: boolean;
  select(point: ChangePoint): boolean;
  /** A person has said that this very price is wrong, so it does not come back on one method's word. */
  byHand?: boolean;
}

/** Every stored point of a series, retracted or not, ascending. */
export async function storedPoints({ storage }: Context, key: SeriesKey): Promise<ChangePoint[]> {
  const state = await storage.tables.seriesStates.get(key);
  if (!state?.firstAt) return [];
  const { listingId, series } = key;
  const byYear = yearsBetween(state.firstAt, state.changedAt).map((year) =>
    wholeRange(storage.tables.history, { listingId, series, year }, { sortKey: ({ at }) => [at] }),
  );
  return (await Promise.all(byYear)).flat();
}

/** Strikes out one point, or restores it. The caller has checked that they may. */
export async function strikePoint(
  context: Context,
  point: SeriesKey & { at: number },
  retract: boolean,
): Promise<void> {
  const { listingId, series, at } = point;
  const stored = await context.storage.tables.history.get({ listingId, series, year: yearOf(at), at });
  if (!stored) throw new Refusal("not_found", "This listing has no point at that time.");
  if (stored.gap === "unchecked") {
    throw new Refusal("invalid", "That gap is a time in which no price was known, so it cannot be struck out.");
  }
  const marking = { retract, select: (each: ChangePoint) => each.at === at, byHand: true };
  const { needsCheck } = await markPoints(context, { listingId, series }, marking);
  if (needsCheck) await requestCheck(context, [listingId]);
}

/** Safe to repeat. `count` is the points that were not yet marked so. */
export async function markPoints(
  context: Context,
  key: SeriesKey,
  marking: Marking,
): Promise<{ count: number; needsCheck: boolean }> {
  const { history, listings } = context.storage.tables;
  const now = context.now();
  const points = await storedPoints(context, key);
  const selected = points.filter(marking.select);
  if (selected.length === 0) return { count: 0, needsCheck: false };
  const changed = selected.filter(({ retractedAt }) => Boolean(retractedAt) !== marking.retract);
  for (const point of changed) {
    point.retractedAt = marking.retract ? now : undefined;
    point.stamp = Math.max(point.stamp + 1, now * 1000);
  }
  await history.put(changed);
  await historyRewritten(context, key, [...new Set(selected.map(({ year }) => year))]);

  const since = (await listings.get({ id: key.listingId }))?.repickedAt ?? 0;
  const counting = points.filter(({ at }) => at > since);
  const needsCheck = await resetBaselines(context, key, {
    since,
    struck: struckOf(counting, now),
    amend: (latest) => amendedLatest(latest, counting, marking),
    restsOnIt: restsOn(counting, marking),
  });
  return { count: changed.length, needsCheck };
}

/** A span is a run of retracted prices, until the next price that stands. */
function struckOf(points: ChangePoint[], now: number): Struck {
  const prices = points.filter(({ priceMinor }) => priceMinor !== null);
  const turns = prices.filter(({ retractedAt }, index) => !retractedAt !== !prices[index - 1]?.retractedAt);
  const stocks = points.filter((point) => (point.gap === null || cannotBeBought(point)) && !point.retractedAt);
  // The points that end a sell-out, and undefined if one lasts until now.
  const soldOutUntil = new Set(stocks.flatMap(({ gap }, index) => (gap === null ? [] : stocks[index + 1])));
  const spans = turns.flatMap(({ at, retractedAt }, index) => {
    const next = turns[index + 1];
    return retractedAt ? { from: at, to: next?.at ?? now + 1, soldOut: soldOutUntil.has(next) } : [];
  });
  const standing = pricesOf(stocks);
  return { spans, prices: [...pricesOf(prices)].filter((price) => !standing.has(price)) };
}

function pricesOf(points: ChangePoint[]): Set<number> {
  return new Set(points.flatMap(({ priceMinor }) => priceMinor ?? []));
}

/** The next reading is judged against the last price that stands, and a retracted state is no longer the state. */
function amendedLatest(latest: LatestSeries, points: ChangePoint[], marking: Marking): LatestSeries | undefined {
  const last = points.at(-1);
  const lastPrice = points.findLast(({ priceMinor }) => priceMinor !== null);
  const isCurrent = last?.gap === latest.gap && (last.gap !== null || last.priceMinor === latest.priceMinor);
  const isWithdrawn = isCurrent && last.retractedAt !== undefined;
  const movesLastPrice = latest.gap !== null && lastPrice !== undefined && marking.select(lastPrice);
  if (!isWithdrawn && !movesLastPrice) return undefined;
  const standing = points.findLast(({ priceMinor, retractedAt }) => priceMinor !== null && !retractedAt);
  const struck = marking.byHand && lastPrice?.retractedAt ? lastPrice.priceMinor : null;
  return {
    priceMinor: standing?.priceMinor ?? null,
    gap: isWithdrawn ? "unchecked" : latest.gap,
    reason: isWithdrawn ? undefined : latest.reason,
    changedAt: latest.changedAt,
    rejectedMinor: struck === null || struck === standing?.priceMinor ? undefined : struck,
  };
}

function restsOn(points: ChangePoint[], { select, retract }: Marking): (watch: WatchRecord) => boolean {
  const lowOf = (prices: Set<number>): number => [...prices].reduce((low, price) => Math.min(low, price), Infinity);
  const marked = pricesOf(points.filter(select));
  const others = pricesOf(points.filter((point) => !select(point) && !point.retractedAt));
  const movesLow = lowOf(marked) < lowOf(others);
  const stock = points.findLast((point) => tellsStock(point) && (!point.retractedAt || select(point)));
  const wasNotSoldOut = retract && stock?.gap === "out_of_stock" && select(stock);
  return ({ kind, baseMinor }) => {
    if (kind === "lowest") return movesLow;
    if (kind === "restock") return wasNotSoldOut;
    return retract && baseMinor !== undefined && marked.has(baseMinor) && !others.has(baseMinor);
  };
}
