// A watch as it stands in a form: text, until it is read.
import { parseTypedAmount, type Series, type WatchKind } from "@lowtide/shared";

export interface Draft {
  kind: WatchKind;
  series: Series;
  target: string;
  /** Asked for while no price has shown the shop's. */
  currency: string;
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
  /** These two wait for the shop's first price, in place of `targetMinor`. */
  target?: string;
  currency?: string;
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
  currency: "",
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
    const named = currency ?? draft.currency;
    const amount = named ? parseTypedAmount(draft.target, named) : undefined;
    if (!amount) errors.currency = "Choose the currency of your target.";
    else if (!amount.ok) errors.target = amount.message;
    else if (currency) terms.targetMinor = amount.minor;
    else Object.assign(terms, { target: draft.target, currency: named });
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
