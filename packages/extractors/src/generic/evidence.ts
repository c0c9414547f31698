import { type Choice, chooseOffer } from "../data/choose-offer.ts";
import type { DataOffer, DataProduct } from "../data/data-offer.ts";
import { openGraphProduct } from "../data/open-graph.ts";
import { platformProduct } from "../data/platform-json.ts";
import { structuredProducts } from "../data/structured-data.ts";
import type { Page } from "../html/page.ts";
import type { Element } from "../html/tree.ts";
import { isCurrencyCode, localCurrencies } from "../text/currencies.ts";
import { Layout } from "./layout.ts";
import { isEligible, type Shown } from "./shown.ts";
import { shownPrices } from "./shown-prices.ts";

const CLOSE_SECOND = 1.5;

export interface Witness {
  method: string;
  choice: Choice;
  product: DataProduct;
}

/** All that a page of an unknown shop says about its product. */
export interface PageEvidence {
  layout: Layout;
  /** The most trusted first. */
  products: DataProduct[];
  shown: Shown[];
  /** The shown prices that could be the product's, best first. */
  leading: Shown[];
  /** Likely currencies, the surest first. */
  hints: string[];
  /** The structured data only marks up the shown price. */
  shownIsStructured: boolean;
}

export function gatherEvidence(page: Page): PageEvidence {
  const layout = new Layout(page);
  const local = localCurrencies(page.url, page.language || (page.meta("og:locale") ?? ""));
  const isElsewhere = (element: Element): boolean => layout.zoneOf(element) === "other-product";
  const structured = [
    ...structuredProducts(page, {
      names: [layout.headingText, page.meta("og:title") ?? "", page.title].filter(Boolean),
      urls: [page.url, page.resolve(page.meta("canonical", "og:url")) ?? page.url],
      hints: local,
      isElsewhere,
    }),
  ];
  const others = [platformProduct(page, isElsewhere) ?? [], openGraphProduct(page, local)].flat();
  const declared = [...structured, ...others].flatMap(({ offers }) =>
    offers.slice(0, 5).flatMap(({ currency }) => currency ?? []),
  );
  const hints = [
    ...new Set([
      ...(declared.length > 0 ? declared : [...currencyInNotes(page), ...currencyInScripts(page)]),
      ...local,
    ]),
  ];
  const shown = shownPrices(layout, hints);
  const best = shown[0]?.score ?? 0;
  const leading = shown.filter((price) => isEligible(price) && price.score >= Math.max(best - CLOSE_SECOND, 2));
  const own = structured.filter(({ foreign, offers }) => !foreign || isBorneOut(offers, shown));
  const products = [...own, ...others];
  const priced = own.find(({ offers }) => offers.some(({ price }) => price !== null));
  return { layout, products, shown, leading, hints, shownIsStructured: priced?.sameAsShown ?? false };
}

/** Data under a strange name is a suggested product's, unless the page has its price or shows none at all. */
function isBorneOut(offers: DataOffer[], shown: Shown[]): boolean {
  const amounts = new Set(offers.map(({ price }) => price));
  return shown.length === 0 || shown.some(({ amount, zone }) => zone === "main" && amounts.has(amount));
}

/** Each method's offer of one condition. "gone" when the link's variant is not on the page. */
export function witnessesOf({ layout, products, shown, leading }: PageEvidence, used: boolean): Witness[] | "gone" {
  const presented = [
    ...leading.map(({ amount }) => amount),
    ...(products.at(-1)?.offers.flatMap(({ price }) => price ?? []) ?? []),
    ...shown
      .filter(isEligible)
      .slice(0, 5)
      .map(({ amount }) => amount),
  ];
  const witnesses: Witness[] = [];
  let gone = false;
  for (const product of products) {
    const offers = product.offers.filter((offer) => offer.used === used && !isPlaceholder(offer, shown));
    const choice = chooseOffer(offers, layout.page.url, presented);
    if (choice === "gone") gone ||= offers.length > 1;
    else if (choice && !witnesses.some(({ method }) => method === product.method))
      witnesses.push({ method: product.method, choice, product });
  }
  const named = witnesses.filter(({ choice }) => choice.by === "link");
  if (named.length === 0) return gone ? "gone" : witnesses;
  // What speaks of the default variant says nothing about the one that the link names.
  const ofAnother = ({ choice }: Witness): boolean => isOtherVariant(choice.offer.price, named[0] as Witness);
  return [...named, ...witnesses.filter((witness) => !named.includes(witness) && !ofAnother(witness))];
}

/** Shops write these for "no price". */
function isPlaceholder({ price }: DataOffer, shown: Shown[]): boolean {
  return /^(?:0|0\.01|9{5,}(?:\.99)?)$/.test(price ?? "") && !shown.some(({ amount }) => amount === price);
}

export function isOtherVariant(amount: string | null, { choice, product }: Witness): boolean {
  return amount !== choice.offer.price && product.offers.some(({ price }) => price === amount);
}

/** "All prices are in CAD." */
function currencyInNotes({ shown }: Page): string[] {
  const [, code = ""] = /[Pp]rices [a-z ]{0,25}in \$?([A-Z]{3})\b/.exec(shown.text) ?? [];
  return isCurrencyCode(code) ? [code] : [];
}

/** Shops tell their analytics the currency. It counts when the scripts name only one. */
function currencyInScripts(page: Page): string[] {
  const codes = new Set<string>();
  for (const { text } of page.scripts) {
    for (const [, code = ""] of text.matchAll(/urrency(?:_?[cC]ode)?\\?["']?\s?[:=]\s?\\?["']([A-Z]{3})\\?["']/g)) {
      if (isCurrencyCode(code) && codes.add(code).size > 1) return [];
    }
  }
  return [...codes];
}
