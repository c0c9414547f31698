export const SERIES = ["new", "used", "member"] as const;
export type Series = (typeof SERIES)[number];

/** Why a series has no price from some moment on. */
export type Gap = "out_of_stock" | "no_offer" | "unchecked";

export type Availability = "in_stock" | "out_of_stock" | "unknown";

export const WATCH_KINDS = ["under", "percent", "lowest", "restock"] as const;
export type WatchKind = (typeof WATCH_KINDS)[number];

/** PENDING: the matcher has not judged the watch yet, or its target waits for a first price. */
export type WatchState = "PENDING" | "ARMED" | "MET";

export type AlertStatus = "pending" | "sent" | "withdrawn";

export const ROLES = ["user", "maintainer", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** A change point as the API sends it. In a gap, `priceMinor` is null. */
export interface HistoryPoint {
  at: string;
  priceMinor: number | null;
  gap: Gap | null;
  source: string;
  /** Why there is no offer, in words for a shopper. */
  reason?: string;
}

export const SERIES_NAMES: Record<Series, string> = { new: "New", used: "Used", member: "Members' price" };

export const GAP_NAMES: Record<Gap, string> = {
  out_of_stock: "Out of stock",
  no_offer: "No offer",
  unchecked: "Not checked",
};

/** The source of the private prices that a user's own browser saw. Any other is a tracker that they imported from. */
export const BROWSER_SOURCE = "browser";

export function privateLabel(source: string): string {
  return source === BROWSER_SOURCE ? "Seen by you (private)" : `From ${source} (private)`;
}
