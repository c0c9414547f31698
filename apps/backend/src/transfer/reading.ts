// What the readers make of a file. It is plain data, so that it can come from another thread.
import type { ListingLink } from "@lowtide/extractors/links";
import type { Series, WatchKind } from "@lowtide/shared";
import * as z from "zod";
import type { SettingsInput } from "../accounts/user-settings.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Alert, Notice } from "../storage/records/alerts.ts";
import type { PrivatePoint } from "../storage/records/reports.ts";
import type { Watch } from "../storage/records/watches.ts";

export const MOST_ROWS = 50_000;
export const LARGEST_FILE = 50 * 1024 * 1024;

export function refuseManyRows(count: number): void {
  if (count > MOST_ROWS) throw new Refusal("too_large", "An import can have 50,000 rows. Split this one.");
}

export function refuseLargeFile(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new Refusal("too_large", "An import can be 50 MB. Split this one.");
}

export const FIELDS = [
  "link",
  "asin",
  "marketplace",
  "target",
  "currency",
  "kind",
  "percent",
  "againPercent",
  "series",
  "tags",
  "paused",
] as const;
export type Field = (typeof FIELDS)[number];

/** What a user can settle that a table leaves open. */
export const choicesSchema = z.strictObject({
  /** A column's header, or its number from 1. Empty: no column. */
  columns: z.partialRecord(z.enum(FIELDS), z.string().max(200)).optional(),
  decimal: z.enum(["point", "comma"]).optional(),
  /** For ASINs that come with none. */
  marketplace: z.string().max(50).optional(),
});
export type Choices = z.infer<typeof choicesSchema>;

type AsStored = "percent" | "againPercent" | "tags" | "favourite" | "channelIds" | "awaited" | "carried";
type Times = "createdAt" | "snoozedUntil" | "endsAt" | "boughtAt";

/** With no kind, it takes the user's default rule. A target is in `awaited` until the shop's currency is known. */
export interface DraftWatch extends Partial<Pick<Watch, AsStored | Times | "paused" | "targetMinor">> {
  kind?: WatchKind;
  series?: Series;
}

export interface DraftHistory {
  series: Series;
  source: string;
  currency: string;
  /** Ascending. */
  points: PrivatePoint[];
}

type DraftAlert = Omit<Alert, "userId" | "listingId" | "stamp">;

/** One row of a file. */
export interface Entry {
  /** Such as "Row 7". */
  place: string;
  link: string;
  /** Absent for a short link, which only its host can resolve. */
  listing?: ListingLink;
  watch?: DraftWatch;
  /** The watch's id in a Lowtide export, by which its alerts name it. */
  formerId?: string;
  history?: DraftHistory[];
  alerts?: DraftAlert[];
}

export interface Rejection {
  place: string;
  /** The row as it came, so that it can be mended. */
  text: string;
  reason: string;
}

interface TableView {
  columns: { name: string; sample: string }[];
  /** Column numbers, from 1. */
  mapping: Partial<Record<Field, number>>;
}

export interface DraftGroup {
  name: string;
  currency?: string;
  links: string[];
}

/** What only a Lowtide export holds. */
export interface DraftAccount {
  settings: SettingsInput;
  notices: Pick<Notice, "id" | "createdAt" | "expiresAt" | "title" | "text">[];
  inboxSeenAt?: number;
}

export interface Reading {
  /** In words, such as "changedetection.io backup". */
  format: string;
  entries: Entry[];
  rejections: Rejection[];
  /** What the user should know of the file as a whole. */
  notes: string[];
  table?: TableView;
  groups?: DraftGroup[];
  account?: DraftAccount;
}

const LONGEST_TEXT = 500;

export function rejection(place: string, text: string, reason: string): Rejection {
  return { place, text: text.slice(0, LONGEST_TEXT), reason };
}
