import { type Choice, chooseOffer } from "../data/choose-offer.ts";
import type { DataProduct } from "../data/data-offer.ts";
import { openGraphProduct } from "../data/open-graph.ts";
import { platformProduct } from "../data/platform-json.ts";
import { structuredProducts } from "../data/structured-data.ts";
import type { Page } from "../html/page.ts";
import type { Element } from "../html/tree.ts";
import { isCurrencyCode, localCurrencies } from "../text/currencies.ts";
import { Layout } from "./layout.ts";
import { isEligible, type Shown } from "./shown.ts";
import { shownPrices } from "./shown-prices.ts";

/** A shown price under this score is not taken on its own. */
export const LIKELY = 4.5;
/** From this score on, a shown price can outweigh data. */
export const CERTAIN = 6.5;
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
  const isElsewhere = (element?: Element): boolean =>
    element !== undefined && layout.zoneOf(element) === "other-product";
  const structured = [
    ...structuredProducts(page, {
      names: [layout.headingText, page.meta("og:title") ?? "", page.title].filter(Boolean),
      urls: [page.url, page.resolve(page.meta("canonical", "og:url")) ?? page.url],
      hints: local,
      isElsewhere: ({ element }) => isElsewhere(element),
    }),
  ];
  const products = [...structured, platformProduct(page, isElsewhere) ?? [], openGraphProduct(page, local)].flat();
  const declared = products.flatMap(({ offers }) => offers.slice(0, 5).flatMap(({ currency }) => currency ?? []));
  const hints = [...new Set([...declared, ...(declared.length > 0 ? [] : currencyInScripts(page)), ...local])];
  const shown = shownPrices(layout, hints);
  const best = shown[0]?.score ?? 0;
  const leading = shown.filter((price) => isEligible(price) && price.score >= Math.max(best - CLOSE_SECOND, 2));
  const priced = structured.find(({ offers }) => offers.some(({ price }) => price !== null));
  return { layout, products, shown, leading, hints, shownIsStructured: priced?.sameAsShown ?? false };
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
  const zeroIsShown = leading[0]?.amount === "0" && layout.buyButtons.length > 0;
  const witnesses: Witness[] = [];
  let gone = false;
  for (const product of products) {
    // Shops write 0 for "no price".
    const offers = product.offers.filter((offer) => offer.used === used && (offer.price !== "0" || zeroIsShown));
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

export function isOtherVariant(amount: string | null, { choice, product }: Witness): boolean {
  return amount !== choice.offer.price && product.offers.some(({ price }) => price === amount);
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
