import { ruleForSite } from "@lowtide/extractors/links";
import { parseTypedAmount, type Series, type WatchKind } from "@lowtide/shared";
import type { Watch } from "../storage/records/watches.ts";
import { standings } from "./plan.ts";
import type { Entry, Reading } from "./reading.ts";

const SHOWN_ROWS = 100;

/** A watch as a file gives it. What only the shop can tell is absent. */
export interface PreviewRow {
  place: string;
  listingId?: string;
  url: string;
  /** Absent: the user's default rule. */
  kind?: WatchKind;
  targetMinor?: number;
  currency?: string;
  /** In major units, when the currency is not known. */
  target?: string;
  percent?: number;
  againPercent?: number;
  series?: Series;
  paused?: boolean;
  tags?: string[];
  historyPoints?: number;
}

export interface Preview extends Pick<Reading, "format" | "notes" | "table" | "rejections"> {
  /** The first of the watches that would be added. */
  rows: PreviewRow[];
  adding: number;
  /** Watched already, or in the file twice. */
  skipped: number;
  historyPoints: number;
  groups: number;
  hasSettings: boolean;
  /** Those that a bare ASIN can be given. */
  marketplaces: string[];
}

export function previewRow(entry: Entry): PreviewRow {
  const { place, link, listing, watch = {} } = entry;
  const { kind, awaited, percent, againPercent, series, paused, tags } = watch;
  const currency = listing?.currency ?? awaited?.currency;
  const amount = currency && awaited?.target ? parseTypedAmount(awaited.target, currency) : undefined;
  const targetMinor = amount?.ok ? amount.minor : watch.targetMinor;
  const target = targetMinor === undefined ? awaited?.target : undefined;
  const details = { percent, againPercent, series, paused: paused || undefined, tags };
  const terms = { kind, targetMinor, currency, target, ...details, historyPoints: countPoints([entry]) || undefined };
  return { listingId: listing?.id, url: listing?.url ?? link, ...terms, place };
}

function countPoints(entries: Entry[]): number {
  return entries.flatMap(({ history = [] }) => history).reduce((sum, { points }) => sum + points.length, 0);
}

export function previewOf({ entries, groups, account, ...told }: Reading, own: Watch[]): Preview {
  const found = standings(entries, own);
  const added = entries.filter((entry) => found.get(entry) === "new");
  return {
    ...told,
    rows: added.slice(0, SHOWN_ROWS).map(previewRow),
    adding: added.length,
    skipped: found.size - added.length,
    historyPoints: countPoints(entries),
    groups: groups?.length ?? 0,
    marketplaces: ruleForSite("amazon.com")?.marketplaces.map(({ site }) => site) ?? [],
    hasSettings: account !== undefined,
  };
}
