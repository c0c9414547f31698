import { MAX_MINOR, minorToDecimal, SERIES, unambiguous, WATCH_KINDS } from "@lowtide/shared";
import * as z from "zod";
import { defaultRuleOf } from "../accounts/default-rule.ts";
import { loadOneLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import { currencyField, idField, percentField, tagsField, timeInput } from "../runtime/fields.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { readAwaited } from "../watches/awaited-currency.ts";
import type { NewWatch } from "../watches/manage-watches.ts";
import type { WatchEdit } from "../watches/watch-edits.ts";

const AMOUNT = "must be a whole number of minor units, more than 0";

export const editFields = {
  kind: z.enum(WATCH_KINDS).optional(),
  targetMinor: z.int(AMOUNT).min(1, AMOUNT).max(MAX_MINOR, "must be smaller").optional(),
  target: z.string().max(100).optional().describe("Instead of targetMinor: as typed, such as 1.299,90."),
  currency: currencyField
    .optional()
    .describe("That of `target`. With it, a target can wait for the shop's first price."),
  percent: percentField.optional(),
  againPercent: percentField.nullish(),
  paused: z.boolean().optional(),
  snoozedUntil: timeInput.nullish(),
  endsAt: timeInput.nullish(),
  bought: z.boolean().optional(),
  channelIds: z.array(idField).max(20).nullish(),
  tags: tagsField.optional(),
  favourite: z.boolean().optional(),
};
export const newWatchFields = { ...editFields, series: z.enum(SERIES).optional() };

export type TypedEdit = WatchEdit & { target?: string; currency?: string };

/** Reads a typed target in the listing's currency. */
export async function withTypedTarget<Input extends TypedEdit>(
  context: Context,
  listingId: string,
  { target, currency: named, ...edit }: Input,
): Promise<Omit<Input, "target" | "currency">> {
  if (target === undefined && named) throw new Refusal("invalid", "currency goes with target, which is missing.");
  if (target === undefined) return edit;
  if (edit.targetMinor !== undefined) throw new Refusal("invalid", "Give target or targetMinor, not both.");
  const { currency: known } = await loadOneLatest(context, listingId);
  const currency = known ?? named;
  if (!currency) {
    throw new Refusal("conflict", "The shop's currency is not known yet. Set a target once a price has been read.");
  }
  const amount = readAwaited({ target, currency: named }, currency);
  if (!amount.ok) throw new Refusal("invalid", amount.message);
  if (known) return { ...edit, targetMinor: amount.minor };
  return { kind: "under", ...edit, awaited: { target: unambiguous(minorToDecimal(amount.minor, currency)), currency } };
}

/** A watch that names no kind is `under` its target, `percent` below, or else follows the user's default rule. */
export function withKind(user: User, input: Omit<NewWatch, "kind"> & Pick<WatchEdit, "kind">): NewWatch {
  if (input.kind) return { ...input, kind: input.kind };
  if (input.targetMinor !== undefined) return { ...input, kind: "under" };
  if (input.percent !== undefined) return { ...input, kind: "percent" };
  const rule = defaultRuleOf(user);
  return { ...input, ...rule, againPercent: input.againPercent === undefined ? rule.againPercent : input.againPercent };
}
