import { percentBelow } from "@lowtide/shared";
import type { WatchRecord } from "../storage/records/matching.ts";

/** The lowest target that stays MET at this price. A watch re-arms when the price is over target × 1.02. */
export function lowestTargetStillMet(priceMinor: number): number {
  return Math.ceil((priceMinor * 100) / 102);
}

/** Always under the price, so that no watch is met by the price that it starts from. */
export function targetBelow(priceMinor: number, percent = 0): number {
  return Math.min(percentBelow(priceMinor, percent), priceMinor - 1);
}

/** The further drop that a MET watch waits for, if it waits for one. */
export function againTarget({ again, againPercent, targetMinor }: WatchRecord): number | undefined {
  if (!again || !againPercent) return undefined;
  return Math.min(targetBelow(again.toldMinor, againPercent), targetMinor ?? Number.POSITIVE_INFINITY);
}

/** The price that the watch's newest alert needs in order to be true. Null when any price will do. */
export function firingTarget(record: WatchRecord): number | null {
  return (record.again?.fired ? againTarget(record) : undefined) ?? record.targetMinor;
}

/** Such a watch's alerts come back through the log once they are sent. */
export function targetMoves(record: WatchRecord): boolean {
  return record.kind === "lowest" || record.againPercent !== undefined;
}
