import { decimalToMinor, formatMoney } from "@lowtide/shared";
import type { SyncedWatch } from "../store.ts";

/** A watch's target, also while it waits for the server's first price. */
export function targetOf({ targetMinor, currency, awaited }: SyncedWatch): { minor: number; currency: string } | null {
  if (targetMinor && currency) return { minor: targetMinor, currency };
  const minor = awaited?.target && awaited.currency && decimalToMinor(awaited.target, awaited.currency);
  return minor && awaited.currency ? { minor, currency: awaited.currency } : null;
}

/** What a watch waits for. */
export function describeWatch(watch: SyncedWatch): string {
  const { kind, percent, awaited } = watch;
  if (kind === "restock") return "a restock";
  if (kind === "lowest") return "a new lowest price";
  if (awaited?.problem) return "a target in the shop’s currency";
  const target = targetOf(watch);
  if (target) return `${formatMoney(target.minor, target.currency)} or less`;
  return kind === "percent" ? `${percent}% under the first price read` : "your target";
}
