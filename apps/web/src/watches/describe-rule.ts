import type { WatchKind } from "@lowtide/shared";
import { money, percent } from "../format.ts";

interface Rule {
  kind: WatchKind;
  targetMinor?: number | null;
  percent?: number | null;
  againPercent?: number | null;
}

/** A target that waits for the shop's currency, as it was given. */
export function describeAwaited({ target, currency }: { target?: string; currency?: string }): string {
  return [target, currency].filter(Boolean).join(" ");
}

/** Ends the sentence "You are told when it …". */
export function describeRule(
  { kind, targetMinor, percent: drop, againPercent }: Rule,
  currency: string | null,
): string {
  const target = money(targetMinor, currency);
  const condition = {
    under: targetMinor ? `costs ${target} or less` : "reaches your target, once that is set in the shop's currency",
    percent: `drops by ${percent((drop ?? 0) / 100)}${targetMinor ? `, to ${target}` : ""}`,
    lowest: `hits a new low${targetMinor ? ` of ${target} or less` : ""}`,
    restock: "is back in stock",
  }[kind];
  return againPercent ? `${condition}, and after each further ${percent(againPercent / 100)}` : condition;
}
