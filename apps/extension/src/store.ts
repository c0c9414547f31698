// All that the extension remembers. It stays in this browser.
import type { PricePick } from "@lowtide/extractors";
import type { Bundle, BundleOrigin, ServedRules } from "@lowtide/extractors/bundle";
import type { Gap, Series, WatchKind, WatchState } from "@lowtide/shared";
import type { Device } from "@lowtide/shared/pairing";
import browser from "webextension-polyfill";

export interface SyncedWatch {
  id: string;
  listingId: string;
  /** The id that its link gives today. A listing keeps the one that it was added under. */
  linkId: string;
  series: Series;
  kind: WatchKind;
  state: WatchState;
  paused: boolean;
  targetMinor: number | null;
  /** A target that waits for the shop's currency, or with a `problem`, does not fit it. */
  awaited?: { target?: string; currency?: string; problem?: string };
  percent: number | null;
  title: string | null;
  url: string;
  currency: string | null;
  priceMinor: number | null;
  gap: Gap | null;
}

export interface UnseenAlert {
  id: string;
  listingId: string;
  priceMinor: number;
  currency: string | null;
  title: string | null;
  url: string | null;
  status: "sent" | "withdrawn";
  createdAt: string;
  sentAt: string | null;
}

export interface HeldRules extends Pick<ServedRules, "keys" | "quarantined"> {
  bundles: Partial<Record<BundleOrigin, Bundle>>;
}

export interface Stored {
  /** The server's origin. It is set by consent, and nothing is sent without it. */
  server: string | null;
  device: Device | null;
  sendsReports: boolean;
  keepsPrices: boolean;
  notifies: boolean;
  collapsed: boolean;
  offSites: string[];
  rules: HeldRules | null;
  /** The seed of this install's signing key, in base64url. */
  seed: string | null;
  /** When each price was last reported. */
  reported: Record<string, number>;
  picks: Record<string, PricePick>;
  watches: SyncedWatch[];
  alerts: UnseenAlert[];
  /** When the rules and the watches were last fetched. */
  syncedAt: number;
  /** Why the last sync failed. */
  problem: string | null;
}

/** Keeping prices is a choice about one account, so it ends with the pairing. */
export const NO_ACCOUNT = {
  device: null,
  keepsPrices: false,
  watches: [],
  alerts: [],
  syncedAt: 0,
} satisfies Partial<Stored>;

const DEFAULTS: Stored = {
  ...NO_ACCOUNT,
  server: null,
  sendsReports: false,
  notifies: true,
  collapsed: false,
  offSites: [],
  rules: null,
  seed: null,
  reported: {},
  picks: {},
  problem: null,
};

export async function load<Key extends keyof Stored>(...keys: Key[]): Promise<Pick<Stored, Key>> {
  return { ...DEFAULTS, ...(await browser.storage.local.get(keys)) };
}

export function save(changes: Partial<Stored>): Promise<void> {
  return browser.storage.local.set(changes);
}
