import { SERIES, type Series } from "@lowtide/shared";
import { chooseOffer } from "../data/choose-offer.ts";
import type { DataOffer } from "../data/data-offer.ts";
import type { StructuredProduct } from "../data/structured-data.ts";
import { oneLine } from "../html/shown-text.ts";
import type { PageRule, Source } from "../rules/page-schema.ts";
import { findAmounts, firstPrice, parseMachinePrice } from "../text/amounts.ts";
import { currenciesOf, resolveCurrency } from "../text/currencies.ts";
import { roleFromWordsAfter } from "../text/price-labels.ts";
import type { RulePage } from "./rule-page.ts";

/** What one of a rule's methods read. */
export interface RulePrice {
  method: string;
  amount: string;
  /** Null when the evidence names none. */
  currency: string | null;
  text: string;
  offer?: DataOffer;
}

export interface RuleScope {
  view: RulePage;
  link: URL;
  hints: string[];
  structured: StructuredProduct | undefined;
}

/** For each series, what its methods read, in the rule's order. */
export function readMethods(rule: PageRule, scope: RuleScope): Record<Series, RulePrice[]> {
  const found: Record<Series, RulePrice[]> = { new: [], used: [], member: [] };
  for (const series of SERIES) {
    const methods = rule.offers[series] ?? [];
    const own = methods.map(({ method, from }) => {
      const price = from && priceFrom(from, scope);
      return price ? { method, ...price } : null;
    });
    const shown = own.flatMap((price) => price?.amount ?? []);
    found[series] = methods.flatMap(
      ({ from }, index) => (from ? own[index] : structuredPrice(series, scope, shown)) ?? [],
    );
  }
  return found;
}

export function priceFrom(sources: Source[], { view, hints }: RuleScope): Omit<RulePrice, "method"> | null {
  for (const source of sources) {
    for (const text of view.texts(source)) {
      const price = source.format ? machinePrice(text, source.format) : shownPrice(text, hints);
      if (price) return { ...price, text: oneLine(text).slice(0, 200) };
    }
  }
  return null;
}

function machinePrice(text: string, format: "decimal" | "hundredths"): { amount: string; currency: null } | null {
  const amount = parseMachinePrice(format === "hundredths" ? Number(text) / 100 : text, null);
  // Shops write 0 in their data for "no price".
  return amount === null || amount === "0" ? null : { amount, currency: null };
}

/** Null for a range, a price per unit or an instalment, and for words that only happen to hold a number. */
function shownPrice(text: string, hints: string[]): { amount: string; currency: string | null } | null {
  const price = firstPrice(text, hints);
  const amounts = findAmounts(text);
  const first = amounts.find(({ mark }) => mark === price?.mark);
  if (!price || !first || (price.mark === null && /\p{L}{3}/u.test(text))) return null;
  const next = amounts[amounts.indexOf(first) + 1];
  const after = text.slice(first.end, next?.start);
  if (next && /^\s*(?:[-–—~]|to|bis|à|a)\s*$/.test(after)) return null;
  if (/^(?:unit|instalment)$/.test(roleFromWordsAfter(after) ?? "")) return null;
  // A marketplace that shows another mark than its own has converted the price, and must not pass for its own.
  const currency =
    price.mark && (resolveCurrency(price.mark, hints) ?? (hints.length > 0 ? currenciesOf(price.mark)[0] : null));
  return { amount: price.amount, currency: currency || null };
}

function structuredPrice(series: Series, { structured, link }: RuleScope, shown: string[]): RulePrice | null {
  const offers = structured?.offers.filter(({ used, price }) => used === (series === "used") && price !== "0") ?? [];
  const choice = chooseOffer(offers, link, shown);
  if (!structured || !choice || choice === "gone") return null;
  // Data that only marks up the shown price would be the same witness twice.
  if (structured.sameAsShown && shown.length > 0) return null;
  const { offer } = choice;
  const amount = series === "member" ? offer.memberPrice : offer.price;
  if (!amount || (offer.highPrice && !shown.includes(amount))) return null;
  return { method: structured.method, amount, currency: offer.currency, text: offer.label, offer };
}
