import { closest, type Element } from "../html/tree.ts";
import { type Role, roleFromWordsAfter, roleFromWordsBefore } from "../text/price-labels.ts";
import { type Layout, namesOf } from "./layout.ts";

import { CURRENT_NAME, hasStrangeLabel, isEligible, PRICE_BOX_LENGTH, PRICE_NAME, type Shown } from "./shown.ts";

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
  ["used", /(?:^| )(?:used|refurbished)(?: |$)/],
  ["before-tax", /(?:ex|excl|excluding|without) (?:vat|tax)|(?:^| )(?:exvat|netto)(?: |$)/],
];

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

export function readSurroundings(
  price: Shown,
  { previous, next }: { previous?: Shown; next?: Shown },
  layout: Layout,
): void {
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

export function roleOf(price: Shown, prices: Shown[], layout: Layout): Role | null {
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
    // What a wrapper is called says less than what the price itself is.
    if (CURRENT_NAME.test(names) && PRICE_NAME.test(names)) break;
  }
  return null;
}

export function markRanges(prices: Shown[], text: string): void {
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
export function markHigherOfPairs(prices: Shown[], layout: Layout): void {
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

/** Some themes call every price "old". One that stands alone beside its own amount before tax is current. */
export function reinstateGrossPrices(prices: Shown[]): void {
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
