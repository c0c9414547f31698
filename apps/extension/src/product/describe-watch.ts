import { formatMoney } from "@lowtide/shared";
import type { SyncedWatch } from "../store.ts";

/** What a watch waits for. */
export function describeWatch({ kind, targetMinor, percent, currency }: SyncedWatch): string {
  if (kind === "restock") return "a restock";
  if (kind === "lowest") return "a new lowest price";
  if (targetMinor && currency) return `${formatMoney(targetMinor, currency)} or less`;
  return kind === "percent" ? `${percent}% under the first price read` : "your target";
}
