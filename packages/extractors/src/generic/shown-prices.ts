import { closest, type Element } from "../html/tree.ts";
import { type Amount, findAmounts, toDecimal } from "../text/amounts.ts";
import { currenciesOf, isWeakMark, resolveCurrency } from "../text/currencies.ts";
import { PRICE_WORD, says } from "../text/phrases.ts";
import { type Layout, namesOf } from "./layout.ts";
import { markHigherOfPairs, markRanges, readSurroundings, reinstateGrossPrices, roleOf } from "./price-roles.ts";
import { CURRENT_NAME, hasStrangeLabel, isEligible, isNamedPrice, type Shown } from "./shown.ts";

const MOST_NUMBERS = 6000;
const MOST_PRICES = 400;
/** Every price that the page shows, the likeliest first. */
export function shownPrices(layout: Layout, hints: readonly string[]): Shown[] {
  const { shown } = layout.page;
  // A menu can hold more numbers than the limit, and the price is never far above the product's name.
  const from = Math.max(0, (layout.heading ? shown.startOf(layout.heading) : 0) - 5000);
  const prices: Shown[] = [];
  for (const found of findAmounts(shown.text.slice(from), MOST_NUMBERS)) {
    const price = asPrice({ ...found, start: found.start + from, end: found.end + from }, layout, hints);
    if (price && prices.push(price) >= MOST_PRICES) break;
  }
  prices.forEach((price, index) => {
    const neighbours = { previous: prices[index - 1], next: prices[index + 1] };
    readSurroundings(price, neighbours, layout);
    if (price.zone === "main" || price.zone === "hidden") price.role ??= roleOf(price, prices, layout);
  });
  markRanges(prices, shown.text);
  for (const price of prices.filter(({ role }) => role === "from")) Object.assign(price, { role: null, lowest: true });
  markHigherOfPairs(prices, layout);
  reinstateGrossPrices(prices);
  for (const [index, price] of prices.entries()) {
    const previous = prices[index - 1];
    // In "Price: 60 40" the label is both's.
    if (previous?.role === "struck" && price.start - previous.end < 3 && says(PRICE_WORD, previous.before))
      price.before = previous.before;
    price.score = price.zone === "main" ? score(price, layout) : -10;
  }
  // Where only one amount is in the running, it needs less to speak for it.
  const running = prices.filter((price) => isEligible(price) && price.score >= 2.5);
  if (running.every(({ amount }) => amount === running[0]?.amount))
    for (const price of running) price.score += layout.heading ? 1 : 1.5;
  else {
    // Shops put the price before their extras.
    const best = Math.max(...running.map(({ score }) => score));
    const first = running.find(({ score }) => score > best - 0.7);
    if (first) first.score = best + 0.01;
  }
  return prices.sort((a, b) => Number(isEligible(b)) - Number(isEligible(a)) || b.score - a.score || a.start - b.start);
}

function asPrice({ digits, mark, start, end }: Amount, layout: Layout, hints: readonly string[]): Shown | null {
  const { shown } = layout.page;
  const element = shown.ownerAt(start + Math.max(0, shown.text.slice(start, end).search(/\d/)));
  if (/^ ?%/.test(shown.text.slice(end, end + 2))) return null;
  if (mark === null) {
    const alone =
      shown.lengthOf(element) <= end - start + 4 && /^[\s:*,.–-]*$/.test(shown.of(element).replace(/[\d.,' ⎖]+/, ""));
    const startsRange = /^ ?[-–—] ?\d/.test(shown.text.slice(end, end + 4));
    if (!(alone || startsRange) || !isNamedPrice(element, layout, /\D/.test(digits) ? 2 : 0)) return null;
  } else if (
    isWeakMark(mark) &&
    !hints.some((hint) => currenciesOf(mark).includes(hint)) &&
    !isNamedPrice(element, layout, 2)
  ) {
    return null;
  }
  const amount = toDecimal(digits, mark ? resolveCurrency(mark, hints) : hints[0]);
  if (amount === null) return null;
  return {
    amount,
    mark,
    element,
    start,
    end,
    zone: layout.zoneOf(element),
    role: null,
    score: 0,
    before: "",
    after: "",
  };
}

function score(price: Shown, layout: Layout): number {
  const { shown } = layout.page;
  const { element } = price;
  const { heading } = layout;
  const closeness = (characters: number): number => Math.max(0, 1 - Math.log10(1 + characters / 60) / 2);
  let total = 0;
  if (isNamedPrice(element, layout, 4) || (price.before.length < 20 && says(PRICE_WORD, price.before))) total += 2.5;
  if (shown.lengthOf(element) <= price.end - price.start + 12) total += 0.8;
  if (closest(element, (box) => shown.lengthOf(box) < 40 && CURRENT_NAME.test(namesOf(box)), 2)) total += 0.5;
  if (heading) {
    const below = price.start - shown.endOf(heading);
    total += 3 * closeness(below >= 0 ? below : 1.5 * Math.max(0, shown.startOf(heading) - price.end) + 20);
    total += closeness(layout.spanBetween(element, heading) / 4);
  }
  const toButton = (button: Element): number => {
    const ahead = shown.startOf(button) - price.end;
    return closeness(layout.spanBetween(element, button) / 2) + closeness(ahead >= 0 ? ahead : -4 * ahead);
  };
  total += 1.2 * Math.max(0, ...layout.buyButtons.slice(0, 6).map(toButton));
  if (price.before.length + price.after.length > 50 || shown.lengthOf(element) > 150) total -= 2;
  if (closest(element, ({ name }) => name === "label" || name === "aside", 6)) total -= 1;
  if (hasStrangeLabel(price)) total -= 1;
  if (price.lowest) total -= 0.5;
  if (price.mark === null) total -= 1;
  if (price.amount === "0") total -= 3;
  return total;
}
