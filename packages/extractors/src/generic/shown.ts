import { closest, type Element } from "../html/tree.ts";
import { PRICE_WORD, SELLING_WORD, says } from "../text/phrases.ts";
import { type Role, roleFromWordsBefore } from "../text/price-labels.ts";
import { type Layout, namesOf, type Zone } from "./layout.ts";

/** An amount that the page shows, and how much it looks like the product's price. */
export interface Shown {
  amount: string;
  mark: string | null;
  element: Element;
  start: number;
  end: number;
  zone: Zone;
  /** Null for a plain price. */
  role: Role | null;
  /** "From 20": the cheapest variant's price, which the shop presents as the product's. */
  lowest?: boolean;
  score: number;
  /** The words around it, up to the neighbouring amounts. */
  before: string;
  after: string;
}

/** A shown price under this score is not taken on its own. */
export const LIKELY = 4.5;
/** From this score on, a shown price can outweigh data. */
export const CERTAIN = 6.5;

export const PRICE_NAME =
  /pric(?:e|ing)|preis|prix|precio|preco|prezzo|prijs|(?:^| )(?:pris|cena|pret|fiyat|hinta|harga|amount|money|cost)(?: |$)/;
export const CURRENT_NAME =
  /(?:^| )(?:sales?|special|final|current|now|new|actual|offer|our|promo|discount(?:ed)?|reduced|selling|main)(?: |$)/;
export const PRICE_BOX_LENGTH = 120;

export function isEligible({ zone, role }: Shown): boolean {
  return zone === "main" && role === null;
}

export function isNamedPrice(element: Element, layout: Layout, levels: number): boolean {
  const small = (box: Element): boolean => layout.page.shown.lengthOf(box) <= PRICE_BOX_LENGTH;
  return closest(element, (box) => small(box) && PRICE_NAME.test(namesOf(box)), levels) !== null;
}

/** Words before an amount that do not call it a price mean something else, even in a language that is not listed. */
export function hasStrangeLabel({ before }: Shown): boolean {
  return (
    /\p{L}{3}/u.test(before) &&
    !says(PRICE_WORD, before) &&
    !says(SELLING_WORD, before) &&
    roleFromWordsBefore(before) === null
  );
}
