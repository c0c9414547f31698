import type { Element } from "../html/tree.ts";
import { differByTax } from "../text/amounts.ts";
import { says } from "../text/phrases.ts";
import { ON_CONDITION, ON_SALE, roleFromWordsBefore, TAX_INCLUDED } from "../text/price-labels.ts";
import { type Layout, namesOf } from "./layout.ts";
import { CURRENT_NAME, hasStrangeLabel, isEligible, PRICE_BOX_LENGTH, type Shown } from "./shown.ts";

/** Sets the roles that only a neighbouring amount reveals. `prices` are in page order. */
export function compareNeighbours(prices: Shown[], layout: Layout): void {
  markRanges(prices, layout.page.shown.text);
  markEchoes(prices);
  for (const price of prices.filter(({ role }) => role === "from")) Object.assign(price, { role: null, lowest: true });
  markHigherOfPairs(prices, layout);
  reinstateGrossPrices(prices, layout);
}

/** An amount is often written twice, once for screen readers, and only the first stands beside the label. */
function markEchoes(prices: Shown[]): void {
  for (const [index, price] of prices.entries()) {
    const previous = prices[index - 1];
    const echoes = previous?.amount === price.amount && price.start - previous.end < 3;
    if (echoes && previous.role === roleFromWordsBefore(previous.before)) {
      price.role ??= previous.role;
      price.before = previous.before;
    }
  }
  const used = new Set(prices.flatMap(({ role, zone, amount }) => (role === "used" && zone === "main" ? amount : [])));
  for (const price of prices) {
    const unlabelled = price.role === "from" || (price.role === null && price.before.trim() === "");
    if (unlabelled && used.has(price.amount)) price.role = "used";
  }
}

function markRanges(prices: Shown[], text: string): void {
  prices.forEach((high, index) => {
    const low = prices[index - 1];
    const joined =
      low &&
      high.start - low.end < 10 &&
      /^\s*(?:[-–—~〜]|to|through|bis|à|a|tot|до)\s*$/.test(text.slice(low.end, high.start));
    if (joined && Number(low.amount) < Number(high.amount) && low.role !== "struck") low.role = high.role = "range";
    // "10 – 50 €": the low end has no mark, so it was not taken for a price.
    else if (
      /(?:^|\s)\d[\d.,]*\s?[-–—]\s?$/.test(high.before) &&
      high.before.length < 14 &&
      low?.end !== high.start - high.before.length
    )
      high.role = "range";
  });
}

/** Style sheets strike out old prices without a trace in the markup. Of two plain prices side by side, the lower is due. */
function markHigherOfPairs(prices: Shown[], layout: Layout): void {
  const plain = prices.filter(isEligible);
  plain.forEach((second, index) => {
    const first = plain[index - 1];
    if (!first || first.role || first.mark !== second.mark || first.amount === second.amount) return;
    const [low, high] = Number(first.amount) < Number(second.amount) ? [first, second] : [second, first];
    const onSale = low === second && says(ON_SALE, low.before) && second.start - first.end < PRICE_BOX_LENGTH;
    if (!onSale && !standTogether(first, second, layout)) return;
    if (
      high === second &&
      isCalledGross(high) &&
      !says(TAX_INCLUDED, low.before) &&
      differByTax(low.amount, high.amount)
    ) {
      low.role = "before-tax";
      return;
    }
    const alike =
      first.element !== second.element &&
      namesOf(first.element) !== "" &&
      pathNames(first.element) === pathNames(second.element);
    const current = CURRENT_NAME.test(namesOf(high.element)) && !CURRENT_NAME.test(namesOf(low.element));
    if (
      (low.lowest && low === second) ||
      (alike && !onSale) ||
      says(ON_CONDITION, low.after) ||
      current ||
      hasStrangeLabel(low) ||
      Number(low.amount) < Number(high.amount) * 0.15
    )
      return;
    high.role = "struck";
  });
}

function standTogether(first: Shown, second: Shown, layout: Layout): boolean {
  const name = layout.heading?.first ?? -1;
  if (second.start - first.end > 32 || (first.element.first < name && name < second.element.first)) return false;
  return layout.spanBetween(first.element, second.element) <= PRICE_BOX_LENGTH;
}

/** Some themes call every price "old". One that stands alone beside its own amount before tax is current. */
function reinstateGrossPrices(prices: Shown[], layout: Layout): void {
  for (const [index, net] of prices.entries()) {
    const gross = prices[index - 1];
    if (net.role !== "before-tax" || gross?.role !== "struck" || layout.isStruckOut(gross.element)) continue;
    if (roleFromWordsBefore(gross.before) === "struck") continue;
    const alone = !prices.some((price) => isEligible(price) && Math.abs(price.start - net.start) < PRICE_BOX_LENGTH);
    if (alone && differByTax(net.amount, gross.amount) && net.start - gross.end < 40) gross.role = null;
  }
}

/** A note on tax at the end of a line is about the whole line. One before an amount or in its brackets is its own. */
function isCalledGross({ before, after }: Shown): boolean {
  return says(TAX_INCLUDED, /[(（]\s?$/.test(before) ? `${before} ${after}` : before);
}

function pathNames(element: Element): string {
  return [element, element.parent, element.parent?.parent].map((box) => (box ? box.name + namesOf(box) : "")).join();
}
