// A watch as it stands in a form: text, until it is read.
import { parseTypedAmount, type Series, type WatchKind } from "@lowtide/shared";

export interface Draft {
  kind: WatchKind;
  series: Series;
  target: string;
  percent: string;
  againPercent: string;
  /** As a date field gives it: 2027-01-31. */
  endsOn: string;
  /** Empty: all channels. */
  channelIds: string[];
  tags: string[];
}

export interface Terms {
  kind: WatchKind;
  targetMinor?: number;
  percent?: number;
  againPercent: number | null;
  endsAt: string | null;
  channelIds: string[] | null;
  tags: string[];
}

export type DraftErrors = Partial<Record<keyof Draft, string>>;

export const BLANK_DRAFT: Draft = {
  kind: "under",
  series: "new",
  target: "",
  percent: "10",
  againPercent: "",
  endsOn: "",
  channelIds: [],
  tags: [],
};

export const KIND_NAMES: Record<WatchKind, string> = {
  under: "Reaches a price",
  percent: "Drops by a percentage",
  lowest: "Hits a new low",
  restock: "Is back in stock",
};

const NOT_A_PERCENT = "Type a whole number from 1 to 99.";

function readPercent(text: string): number | undefined {
  const [, digits] = /^\s*([1-9]\d?)\s*%?\s*$/.exec(text) ?? [];
  return digits ? Number(digits) : undefined;
}

export function readDraft(draft: Draft, currency: string | null): { terms: Terms } | { errors: DraftErrors } {
  const { kind, tags } = draft;
  const errors: DraftErrors = {};
  const terms: Terms = {
    kind,
    tags,
    againPercent: null,
    endsAt: draft.endsOn ? new Date(`${draft.endsOn}T23:59:59`).toISOString() : null,
    channelIds: draft.channelIds.length > 0 ? draft.channelIds : null,
  };
  if (kind === "under") {
    const amount = currency ? parseTypedAmount(draft.target, currency) : undefined;
    if (amount?.ok) terms.targetMinor = amount.minor;
    else errors.target = amount?.message ?? "The shop's currency is not known until a price is read. Watch for a drop.";
  }
  if (kind === "percent") {
    terms.percent = readPercent(draft.percent);
    if (!terms.percent) errors.percent = NOT_A_PERCENT;
  }
  if (canRepeat(kind) && draft.againPercent.trim()) {
    terms.againPercent = readPercent(draft.againPercent) ?? null;
    if (!terms.againPercent) errors.againPercent = NOT_A_PERCENT;
  }
  return Object.keys(errors).length > 0 ? { errors } : { terms };
}

export function canRepeat(kind: WatchKind): boolean {
  return kind !== "restock";
}

/** The local day of a time, for a date field. */
export function dayOf(time: string | number): string {
  const moment = new Date(time);
  moment.setMinutes(moment.getMinutes() - moment.getTimezoneOffset());
  return moment.toISOString().slice(0, 10);
}
