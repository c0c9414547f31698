import { closest, type Element } from "../html/tree.ts";
import { type Amount, findAmounts, toDecimal } from "../text/amounts.ts";
import { currenciesOf, isWeakMark, resolveCurrency } from "../text/currencies.ts";
import { PRICE_WORD, SELLING_WORD, says } from "../text/phrases.ts";
import { type Role, roleFromWordsAfter, roleFromWordsBefore } from "../text/price-labels.ts";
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

export const PRICE_NAME =
  /pric(?:e|ing)|preis|prix|precio|preco|prezzo|prijs|(?:^| )(?:pris|cena|pret|fiyat|hinta|harga|amount|money|cost)(?: |$)/;
const CURRENT_NAME =
  /(?:^| )(?:sales?|special|final|current|now|new|actual|offer|our|promo|discounted|reduced|selling|main)(?: |$)/;
const ROLE_NAMES: [Role, RegExp][] = [
  [
    "struck",
    /strike|crossed|line through|compare|barre|tachado|(?:old|was|list)price|(?:^| )(?:old|was|rrp|msrp|uvp|mrp|original|previous|before|former)(?: |$)|list price|price list$/,
  ],
  ["unit", /(?:unit|base|reference) price|price (?:per )?unit|per unit|grundpreis|(?:^| )ppu(?: |$)/],
  ["instalment", /instal?lment|financ|monthly|klarna|afterpay|affirm|parcel|cuota/],
  ["member", /(?<!non )member|loyalty|(?:^| )club|subscri/],
  ["saving", /saving|(?:^| )save(?: |$)|yousave|coupon|voucher|discount (?:amount|badge|value)|cashback/],
  ["extra", /shipping|delivery|warranty|deposit|ecotax/],
  ["before-tax", /(?:ex|excl|excluding|without) (?:vat|tax)|(?:^| )(?:exvat|netto)(?: |$)/],
];
const MOST_NUMBERS = 6000;
const MOST_PRICES = 400;
const PRICE_BOX_LENGTH = 120;

export function isEligible({ zone, role }: Shown): boolean {
  return zone === "main" && role === null;
}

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

function isNamedPrice(element: Element, layout: Layout, levels: number): boolean {
  const small = (box: Element): boolean => layout.page.shown.lengthOf(box) <= PRICE_BOX_LENGTH;
  return closest(element, (box) => small(box) && PRICE_NAME.test(namesOf(box)), levels) !== null;
}

function asPrice({ digits, mark, start, end }: Amount, layout: Layout, hints: readonly string[]): Shown | null {
  const { shown } = layout.page;
  const element = shown.ownerAt(start + Math.max(0, shown.text.slice(start, end).search(/\d/)));
  if (/^ ?%/.test(shown.text.slice(end, end + 2))) return null;
  if (mark === null) {
    const alone =
      shown.lengthOf(element) <= end - start + 4 && /^[\s:*,.–-]*$/.test(shown.of(element).replace(/[\d.,' ]+/, ""));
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

/** The largest element around a price that holds no other amount. */
function ownBox(price: Shown, prices: Shown[], layout: Layout): Element[] {
  const { shown } = layout.page;
  const boxes: Element[] = [];
  for (let box: Element | null = price.element; box && boxes.length < 6; box = box.parent) {
    const [start, end] = [shown.startOf(box), shown.endOf(box)];
    if (end - start > PRICE_BOX_LENGTH || (box === layout.heading?.parent && box !== price.element)) break;
    if (prices.some((other) => other.start < end && other.end > start && other.amount !== price.amount)) break;
    boxes.push(box);
  }
  return boxes;
}

function readSurroundings(price: Shown, { previous, next }: { previous?: Shown; next?: Shown }, layout: Layout): void {
  const { shown } = layout.page;
  const headingEnd = layout.heading ? shown.endOf(layout.heading) : 0;
  const earliest = Math.max(price.start - 45, previous?.end ?? 0, headingEnd <= price.start ? headingEnd : 0);
  const lines = shown.text.slice(earliest, price.start).split("\n");
  const own = lines.at(-1) ?? "";
  // A label in the block above counts if it ends in a colon, or if the two are alone in a box.
  const above = lines.at(-2) ?? "";
  const labelStart = price.start - own.length - above.length - 2;
  const pair = closest(price.element, (box) => shown.startOf(box) <= labelStart + 1, 4);
  const boxed =
    pair !== null && shown.startOf(pair) >= labelStart - 1 && shown.endOf(pair) <= price.end + 12 && above.length < 30;
  price.before = own.trim() === "" && (above.endsWith(":") || boxed) ? above : own;
  const rest = shown.text.slice(price.end, Math.min(price.end + 35, next?.start ?? Number.POSITIVE_INFINITY));
  const [line = "", below = ""] = rest.split("\n");
  price.after = line.trim() === "" && below.startsWith("/") ? below : line;
  // Words that run on into the next amount are that amount's label, unless they start with a stroke or bracket.
  if (next && price.end + line.length === next.start && /^\t\p{L}/u.test(line)) price.after = "";
  // The reverse: what the last amount took as its own is not this one's label.
  if (
    previous &&
    previous.end === earliest &&
    lines.length === 1 &&
    roleFromWordsAfter(previous.after) &&
    own.includes("\t", 1)
  ) {
    price.before = own.trim().split("\t").slice(1).join(" ");
  }
}

function roleOf(price: Shown, prices: Shown[], layout: Layout): Role | null {
  if (closest(price.element, isStruckOut, 4)) return "struck";
  const after = roleFromWordsAfter(price.after);
  if (after) return after;
  if (/(?:^|[\s(])[-−]$/.test(price.before) && price.before.trim().length < 25) return "saving";
  if (/^\s*\+\s?$/.test(price.before)) return "extra";
  const before = roleFromWordsBefore(price.before);
  if (before) return before === "price" ? null : before;
  for (const box of ownBox(price, prices, layout)) {
    const names = namesOf(box).replace(/(?:has|with|no|show) \w+/g, "");
    const role = ROLE_NAMES.find(([, pattern]) => pattern.test(names))?.[0];
    if (role) return role;
  }
  return null;
}

function markRanges(prices: Shown[], text: string): void {
  prices.forEach((high, index) => {
    const low = prices[index - 1];
    const joined =
      low && high.start - low.end < 9 && /^\s*(?:[-–—~〜]|to|bis|à|a|tot|до)\s*$/.test(text.slice(low.end, high.start));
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
    if (
      !first ||
      first.role ||
      first.mark !== second.mark ||
      first.amount === second.amount ||
      second.start - first.end > 32
    )
      return;
    if (layout.spanBetween(first.element, second.element) > PRICE_BOX_LENGTH) return;
    const [low, high] = Number(first.amount) < Number(second.amount) ? [first, second] : [second, first];
    const alike =
      first.element !== second.element &&
      namesOf(first.element) !== "" &&
      pathNames(first.element) === pathNames(second.element);
    const current = CURRENT_NAME.test(namesOf(high.element)) && !CURRENT_NAME.test(namesOf(low.element));
    if (
      (low.lowest && low === second) ||
      alike ||
      current ||
      hasStrangeLabel(low) ||
      Number(low.amount) < Number(high.amount) * 0.15
    )
      return;
    high.role = "struck";
  });
}

/** Words before an amount that do not call it a price mean something else, even in a language that is not listed. */
function hasStrangeLabel({ before }: Shown): boolean {
  return (
    /\p{L}{3}/u.test(before) &&
    !says(PRICE_WORD, before) &&
    !says(SELLING_WORD, before) &&
    roleFromWordsBefore(before) === null
  );
}

/** Some themes call every price "old". One that stands alone beside its own amount before tax is current. */
function reinstateGrossPrices(prices: Shown[]): void {
  for (const [index, net] of prices.entries()) {
    const gross = prices[index - 1];
    if (net.role !== "before-tax" || gross?.role !== "struck" || closest(gross.element, isStruckOut, 4)) continue;
    const ratio = Number(gross.amount) / Number(net.amount);
    const alone = !prices.some((price) => isEligible(price) && Math.abs(price.start - net.start) < PRICE_BOX_LENGTH);
    if (alone && ratio >= 1 && ratio < 1.28 && net.start - gross.end < 40) gross.role = null;
  }
}

function isStruckOut({ name, attributes }: Element): boolean {
  return /^(?:del|s|strike)$/.test(name) || /line-through/.test(attributes.style ?? "");
}

function pathNames(element: Element): string {
  return [element, element.parent, element.parent?.parent].map((box) => (box ? box.name + namesOf(box) : "")).join();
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
