import type { Availability } from "@lowtide/shared";
import { closest, type Element } from "../html/tree.ts";
import { AWAITED, BUY, IN_STOCK, phrases, SOLD_OUT, says } from "../text/phrases.ts";
import { type Layout, namesOf } from "./layout.ts";

const NEARBY = 1200;
const OPTION_NAME = /swatch|variant|option|size|colou?r|picker|pick ?up|tooltip|badge/;
const ABOUT_SOMETHING_ELSE =
  /store|pick.?up|collect|filiale|markt|magasin|tienda|loja|negozio|winkel|deliver|shipping|size|größe|taille|talla|\?|\b(?:if|when|was|were|never|almost|nearly|fast|bald|presque|casi|quase|quasi|bijna)\b/i;
const STOCK_NAME = /^stock|availability|inventory/;
const STOCK_LABEL = phrases("(?:availability|stock|status|verfügbarkeit|disponibili~|наличие|dostępność) ?:");

interface Line {
  text: string;
  element: Element;
  /** It follows "Availability:", so it is no leftover of the theme. */
  labelled: boolean;
}

/** Themes keep "Sold out" in the markup of products in stock, so a working buy button outranks such words. */
export function availabilityOnPage(layout: Layout, stated: Availability): Availability {
  const soldOutButtons = layout.controls.filter(
    ({ element, label }) => says(SOLD_OUT, label) && !says(BUY, label) && speaksForProduct(element, label, layout),
  );
  const working = layout.buyButtons.filter(
    (button) => !isDisabled(button) && !soldOutButtons.some(({ element }) => element === button),
  );
  const nearest = (elements: Element[]): number =>
    Math.min(...elements.map((element) => distanceFromHeading(element, layout)));
  const canBuy = nearest(working) < 4 * NEARBY;
  if (soldOutButtons.length > 0 && nearest(working) > nearest(soldOutButtons.map(({ element }) => element)) + 300)
    return "out_of_stock";
  const lines = linesNearHeading(layout);
  const soldOut = lines.filter(({ text, element }) => says(SOLD_OUT, text) && speaksForProduct(element, text, layout));
  const inStock = lines.some(({ text }) => says(IN_STOCK, text) && !says(SOLD_OUT, text) && text.length < 25);
  if (stated === "out_of_stock") return canBuy && inStock && soldOut.length === 0 ? "in_stock" : stated;
  if (canBuy) return !inStock && soldOut.some(({ labelled }) => labelled) ? "out_of_stock" : "in_stock";
  if (inStock) return soldOut.length > 0 ? stated : "in_stock";
  const noButton = layout.buyButtons.length === 0;
  // A buy button that waits for a size is disabled too, and then the words are about one size.
  const isNotice = ({ element }: Line): boolean =>
    stated === "unknown" || noButton || STOCK_NAME.test(namesOf(element));
  const awaited = layout.controls.some(
    ({ element, label }) => noButton && says(AWAITED, label) && speaksForProduct(element, "", layout),
  );
  return soldOut.some(isNotice) || awaited || (noButton && says(SOLD_OUT, layout.headingText))
    ? "out_of_stock"
    : stated;
}

function isDisabled({ attributes }: Element): boolean {
  return (
    attributes.disabled !== undefined ||
    attributes["aria-disabled"] === "true" ||
    /(?:^|[\s-])disabled(?:\s|$)/.test(attributes.class ?? "")
  );
}

function distanceFromHeading(element: Element, { heading, page }: Layout): number {
  return heading ? Math.abs(page.shown.startOf(element) - page.shown.endOf(heading)) : 0;
}

function speaksForProduct(element: Element, text: string, layout: Layout): boolean {
  if (layout.zoneOf(element) !== "main" || ABOUT_SOMETHING_ELSE.test(text)) return false;
  const isOption = (box: Element): boolean =>
    box.name === "label" ||
    box.attributes.role === "radio" ||
    (layout.page.shown.lengthOf(box) < 300 && OPTION_NAME.test(namesOf(box).replace(/(?:size|colou?r) \w+/g, "")));
  return distanceFromHeading(element, layout) < 2 * NEARBY && closest(element, isOption, 3) === null;
}

function linesNearHeading(layout: Layout): Line[] {
  const { shown } = layout.page;
  const from = Math.max(0, (layout.heading ? shown.startOf(layout.heading) : 0) - 100);
  return [...shown.text.slice(from, from + NEARBY).matchAll(/[^\t\n]+/g)]
    .filter(([text]) => text.length < 100)
    .map(({ 0: text, index }) => ({
      text,
      element: shown.ownerAt(from + index),
      labelled: says(STOCK_LABEL, shown.text.slice(Math.max(0, from + index - 16), from + index + 16)),
    }))
    .filter(({ element }) => element !== layout.heading && layout.zoneOf(element) === "main");
}
