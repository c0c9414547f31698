// What a price means for one watch.
import { derivedId } from "../runtime/ids.ts";
import type { Alert } from "../storage/records/alerts.ts";
import type { Struck } from "../storage/records/log-events.ts";
import type { Decision, SeriesState, WatchRecord } from "../storage/records/matching.ts";
import { againTarget, firingTarget, lowestTargetStillMet, targetBelow } from "./targets.ts";

export type Market = Pick<
  SeriesState,
  "priceMinor" | "previousMinor" | "gap" | "lowMinor" | "inStock" | "changedAt" | "baselinesAt"
>;

export function alertId(watchId: string, epoch: number): string {
  return derivedId(watchId, epoch);
}

/** The price that can be paid now: none in a gap. */
export function currentPrice(market: Market): number | null {
  return market.gap === null ? market.priceMinor : null;
}

export function rearmed(record: WatchRecord, roseAt?: number): WatchRecord {
  return { ...record, state: "ARMED", epoch: record.epoch + 1, again: undefined, roseAt };
}

/** Re-arms a MET watch that fired on, or was told, a price since retracted. Its user may have yet to hear of a true one. */
export function unfired(record: WatchRecord, market: Market, { spans, prices }: Struck): WatchRecord {
  const { kind, again, baseMinor, firedAt = 0 } = record;
  const isWrong = (price?: number): boolean => price !== undefined && prices.includes(price);
  // A new base is on its way. Until then, the watch could only fire at a false target.
  if (isWrong(baseMinor)) return record;
  const span = spans.find(({ from, to }) => from * 1000 <= firedAt && firedAt < to * 1000);
  const hasMisled = kind === "restock" ? span?.soldOut : span || isWrong(again?.toldMinor);
  if (hasMisled) return rearmed({ ...record, firedAt: again?.firedAt ?? record.firedAt }, market.changedAt);
  if (!again || !isWrong(again.toldMinor)) return record;
  // A restock that was true is not told again, but a further drop is measured from a true price.
  const toldMinor = again.earlier?.findLast((price) => !isWrong(price)) ?? (again.fired ? null : market.priceMinor);
  if (toldMinor === null) return record;
  return { ...record, again: { ...again, toldMinor }, roseAt: again.fired ? undefined : market.changedAt };
}

/** Brings a watch into line with the market, as of the event at `position`. With nothing to do, it gives the same record. */
export function judge(record: WatchRecord, market: Market, position: number): Pick<Decision, "after" | "alert"> {
  if (!record.active || record.awaitsCurrency) return { after: record };
  const price = currentPrice(market);
  const settled = record.kind === "restock" ? settleStock(record, market) : settleTarget(record, market);
  const fired = price === null ? undefined : fire(settled, price);
  if (price === null || !fired) return { after: settled };
  const after = { ...fired, firedAt: position, roseAt: undefined };
  const alert = alertOf(after, price, market.previousMinor);
  if (fired.roseAt && fired.firedAt) alert.rise = { at: fired.roseAt, firedAt: fired.firedAt };
  return { after, alert };
}

function settleTarget(record: WatchRecord, market: Market): WatchRecord {
  const price = currentPrice(market);
  if (record.targetMinor !== null) {
    const risen = record.state === "MET" && price !== null && record.targetMinor < lowestTargetStillMet(price);
    return risen ? rearmed(record, market.changedAt) : record;
  }
  if (record.kind === "lowest") {
    return market.lowMinor === null ? record : { ...record, state: "ARMED", targetMinor: targetBelow(market.lowMinor) };
  }
  if (price === null) return record;
  return { ...record, state: "ARMED", baseMinor: price, targetMinor: targetBelow(price, record.percent) };
}

function settleStock(record: WatchRecord, market: Market): WatchRecord {
  if (record.state === "MET") return market.inStock === false ? rearmed(record, market.changedAt) : record;
  if (record.state === "ARMED") return record;
  // A watch made while the product can be bought has nothing to tell until it has sold out.
  if (currentPrice(market) !== null) return { ...record, state: "MET" };
  return market.inStock === false || market.gap === "no_offer" ? { ...record, state: "ARMED" } : record;
}

function fire(record: WatchRecord, price: number): WatchRecord | undefined {
  if (record.state === "ARMED") {
    return record.targetMinor === null || price <= record.targetMinor ? { ...record, state: "MET" } : undefined;
  }
  const target = againTarget(record);
  if (!record.again || record.again.fired || target === undefined || price > target) return undefined;
  return { ...record, again: { ...record.again, fired: true } };
}

function alertOf(record: WatchRecord & { firedAt: number }, priceMinor: number, previousMinor: number | null): Alert {
  const { userId, watchId, epoch, listingId, series, firedAt } = record;
  return {
    userId,
    position: firedAt,
    id: alertId(watchId, epoch),
    watchId,
    epoch,
    listingId,
    series,
    priceMinor,
    previousMinor,
    targetMinor: firingTarget(record),
    status: "pending",
    stamp: firedAt,
  };
}
