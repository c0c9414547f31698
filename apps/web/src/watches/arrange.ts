// Searching, filtering and sorting the watch list. What they compare is worked out once for each row.
import { DAY } from "@lowtide/shared";
import type { Outputs } from "../api.ts";
import { distanceToTarget, type Status, statusOf, titleOf } from "./status.ts";

const JUST_NOW = 3 * DAY;

export type ListedWatch = Outputs["watches"]["overview"]["items"][number];
export type RecentPrices = Outputs["history"]["watched"]["items"][number];

export interface WatchRow {
  watch: ListedWatch;
  title: string;
  status: Status;
  priceMinor: number | null;
  distance: number | null;
  /** The share by which the price fell, if it did so in the last three days. */
  drop: number | null;
  atLow: boolean;
  words: string;
}

/** Search ignores case and accents. */
function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function toRow(watch: ListedWatch, recent: RecentPrices | undefined, now: number): WatchRow {
  const { listing } = watch;
  const offer = listing.offers[watch.series];
  const priceMinor = offer?.priceMinor ?? null;
  const { previousMinor, lowMinor, highMinor } = recent ?? {};
  const fell = priceMinor && previousMinor && priceMinor < previousMinor;
  const title = titleOf(listing);
  return {
    watch,
    title,
    priceMinor,
    status: statusOf(watch, listing, now),
    distance: distanceToTarget(watch, listing),
    drop: offer && fell && now - Date.parse(offer.since) < JUST_NOW ? 1 - priceMinor / previousMinor : null,
    // A price that has never moved is no low.
    atLow: Boolean(priceMinor && lowMinor && highMinor && priceMinor <= lowMinor && priceMinor < highMinor),
    words: fold([title, listing.id, ...watch.tags].join(" ")),
  };
}

export const FILTERS = {
  all: { label: "All", keeps: () => true },
  attention: { label: "Needs attention", keeps: (row) => row.status.tone === "attention" },
  met: { label: "Target met", keeps: (row) => row.status.tone === "met" },
  dropped: { label: "Just dropped", keeps: (row) => row.drop !== null },
  low: { label: "At its low", keeps: (row) => row.atLow },
  favourites: { label: "Favourites", keeps: (row) => row.watch.favourite },
  resting: { label: "Paused", keeps: (row) => row.watch.paused },
} satisfies Record<string, { label: string; keeps(row: WatchRow): boolean }>;

type Comparison = (first: WatchRow, second: WatchRow) => number;

const LAST = Number.MAX_SAFE_INTEGER;
const { compare: alphabetically } = new Intl.Collator(undefined, { numeric: true });
const byNumber =
  (key: (row: WatchRow) => number | null): Comparison =>
  (first, second) =>
    (key(first) ?? LAST) - (key(second) ?? LAST);
const byPrice = byNumber((row) => row.priceMinor);
const currencyOf = (row: WatchRow): string => row.watch.listing.currency ?? "";

export const SORTS = {
  closest: { label: "Closest to target", compare: byNumber((row) => (row.watch.paused ? null : row.distance)) },
  drop: { label: "Biggest recent drop", compare: byNumber((row) => row.drop && -row.drop) },
  newest: { label: "Newest first", compare: () => 0 },
  name: { label: "Name", compare: (first, second) => alphabetically(first.title, second.title) },
  // Amounts in different currencies cannot be compared, so each currency stays together.
  price: {
    label: "Lowest price",
    compare: (first, second) =>
      currencyOf(first) === currencyOf(second)
        ? byPrice(first, second)
        : alphabetically(currencyOf(first), currencyOf(second)),
  },
} satisfies Record<string, { label: string; compare: Comparison }>;

export interface Arrangement {
  search: string;
  tag: string;
  filter: keyof typeof FILTERS;
  sort: keyof typeof SORTS;
}

/** Rows come oldest first. Those that compare equal end up newest first. */
export function sortRows(rows: WatchRow[], sort: Arrangement["sort"]): WatchRow[] {
  return rows.toReversed().sort(SORTS[sort].compare);
}

export function filterRows(rows: WatchRow[], { search, tag, filter }: Arrangement): WatchRow[] {
  const wanted = fold(search).split(/\s+/);
  return rows
    .filter((row) => FILTERS[filter].keeps(row) && (!tag || row.watch.tags.includes(tag)))
    .filter((row) => wanted.every((word) => row.words.includes(word)));
}

export function tagsOf(watches: { tags: string[] }[]): string[] {
  return [...new Set(watches.flatMap(({ tags }) => tags))].sort(alphabetically);
}
