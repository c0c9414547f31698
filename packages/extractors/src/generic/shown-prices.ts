import { closest, contains, type Element } from "../html/tree.ts";
import { type Amount, findAmounts, toDecimal } from "../text/amounts.ts";
import { currenciesOf, isWeakMark, resolveCurrency } from "../text/currencies.ts";
import { PRICE_WORD, phrases, says } from "../text/phrases.ts";
import { PRICE_WITHHELD } from "../text/price-labels.ts";
import { type Layout, namesOf } from "./layout.ts";
import { compareNeighbours } from "./price-pairs.ts";
import { readSurroundings, roleOf } from "./price-roles.ts";
import { CERTAIN, CURRENT_NAME, hasStrangeLabel, isEligible, isNamedPrice, type Shown } from "./shown.ts";

const MOST_NUMBERS = 6000;
const MOST_PRICES = 400;
const MULTIPLIER = /^ ?(?:[万萬만]|(?:lakhs?|lacs?|crores?|rb|ribu|jt|juta|triệu|million|mio|млн|тыс)(?!\p{L}))/iu;
const EARLIER = phrases("was|previous~|old|statt|vorher|antes|avant|bid");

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
  compareNeighbours(prices, layout);
  for (const [index, price] of prices.entries()) {
    const previous = prices[index - 1];
    // In "Price: 60 40" the label is both's.
    if (previous?.role === "struck" && price.start - previous.end < 3 && says(PRICE_WORD, previous.before))
      price.before = previous.before;
    price.score = price.zone === "main" ? score(price, layout) : -10;
  }
  favourFirst(prices, layout);
  reinstateOnlyPrice(prices, layout);
  return prices.sort((a, b) => Number(isEligible(b)) - Number(isEligible(a)) || b.score - a.score || a.start - b.start);
}

function favourFirst(prices: Shown[], layout: Layout): void {
  const { heading, page } = layout;
  const plain = prices.filter((price) => isEligible(price) && price.score >= 2.5);
  if (heading) {
    // The first amount at the product's name needs no class to speak for it.
    const near = prices.filter(({ zone, start }) => zone === "main" && start > page.shown.startOf(heading) - 100);
    const opening = near.find(isEligible);
    const close = opening && opening.start - page.shown.endOf(heading) < 800 && near.indexOf(opening) < 3;
    const isRow = (price: Shown): boolean =>
      price.amount !== opening?.amount &&
      price.element.source === opening?.element.source &&
      price.element.source !== "";
    if (
      close &&
      opening.mark &&
      !hasStrangeLabel(opening) &&
      !plain
        .filter(({ start }) => start > opening.start)
        .slice(0, 1)
        .some(isRow)
    )
      opening.score += 0.8;
  }
  // Where only one amount is in the running, it needs less to speak for it.
  if (plain.every(({ amount }) => amount === plain[0]?.amount)) {
    for (const price of plain) price.score += heading ? 1 : 1.5;
    return;
  }
  // Shops put the price before their extras.
  const best = Math.max(...plain.map(({ score }) => score));
  const first = plain.find(({ score }) => score > best - 0.7);
  if (first && first.score < best) first.score = best + 0.01;
}

/** A shop with nothing on sale still says "list price", and a trade shop shows none with tax. Data outranks these. */
function reinstateOnlyPrice(prices: Shown[], layout: Layout): void {
  const { text } = layout.page.shown;
  const near = prices.filter(({ zone, score }) => zone === "main" && score >= CERTAIN - 2);
  if (near.some(isEligible) || layout.buyButtons.length === 0) return;
  const struck = near.filter(({ role }) => role === "struck");
  const alone = near.every(({ amount, role }) => amount === struck[0]?.amount || role === "extra");
  const only = near.find(({ role }) => role === "before-tax") ?? (alone ? struck[0] : undefined);
  if (!only || only.score < CERTAIN || layout.isStruckOut(only.element) || says(EARLIER, only.before)) return;
  if (says(PRICE_WITHHELD, text.slice(Math.max(0, only.start - 200), only.end + 200))) return;
  Object.assign(only, { role: null, score: CERTAIN - 0.1 });
}

function asPrice({ digits, mark, start, end }: Amount, layout: Layout, hints: readonly string[]): Shown | null {
  const { shown } = layout.page;
  const element = shown.ownerAt(start + Math.max(0, shown.text.slice(start, end).search(/\d/)));
  if (/^ ?%/.test(shown.text.slice(end, end + 2))) return null;
  // Part of an amount in words, as in "5.5 lakh" and "1万2800円", is not the amount.
  if (
    MULTIPLIER.test(shown.text.slice(end, end + 8)) ||
    /\d[万萬만]/.test(shown.text.slice(Math.max(0, start - 2), start))
  )
    return null;
  // A mark that waits for a script to fill in its amount is not that of the rating or size in the next block.
  const apart = shown.text.slice(start, end).includes("\n");
  if (apart && layout.spanBetween(shown.ownerAt(start), shown.ownerAt(end - 1)) > end - start + 25) return null;
  if (mark === null) {
    const alone =
      shown.lengthOf(element) <= end - start + 4 && /^[\s:*,.–-]*$/.test(shown.of(element).replace(/[\d.,' ⎖]+/, ""));
    const startsRange = /^ ?[-–—] ?\d/.test(shown.text.slice(end, end + 4));
    const wholeUnits = /^,[-–—]/.test(shown.text.slice(end, end + 2));
    if (!(alone || startsRange) || !(wholeUnits || isNamedPrice(element, layout, /\D/.test(digits) ? 2 : 0)))
      return null;
  } else if (
    isWeakMark(mark) &&
    !hints.some((hint) => currenciesOf(mark).includes(hint)) &&
    !isNamedPrice(element, layout, 2)
  ) {
    return null;
  }
  const amount = toDecimal(digits, mark ? resolveCurrency(mark, hints) : hints[0]);
  // Shops show 0 for "no price yet".
  if (amount === null || amount === "0") return null;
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

function isChecked(child: Element | string): boolean {
  return typeof child !== "string" && child.attributes.type === "radio" && child.attributes.checked !== undefined;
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
  if (layout.buyButtons.slice(0, 1).some((button) => contains(button, element))) total += 2;
  if (price.before.length + price.after.length > 50 || shown.lengthOf(element) > 150) total -= 2;
  const aside = closest(element, ({ name }) => name === "label" || name === "aside", 6);
  if (aside) total += aside.name === "label" && aside.children.some(isChecked) ? 1 : -1;
  if (hasStrangeLabel(price)) total -= 1;
  if (price.lowest) total -= 0.5;
  if (price.mark === null) total -= 1;
  return total;
}
