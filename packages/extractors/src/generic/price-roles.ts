import { closest, type Element } from "../html/tree.ts";
import { says, USED } from "../text/phrases.ts";
import { CAPTION, ON_SALE, type Role, roleFromWordsAfter, roleFromWordsBefore } from "../text/price-labels.ts";
import { type Layout, namesOf } from "./layout.ts";
import { CURRENT_NAME, PRICE_BOX_LENGTH, PRICE_NAME, type Shown } from "./shown.ts";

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
  const heads = above.endsWith(":") || boxed || (above.length < 40 && (says(USED, above) || says(ON_SALE, above)));
  price.before = own.trim() === "" ? (heads && above) || columnHeading(price, layout) || own : own;
  // A link beside a price names a brand or a seller, whatever its words.
  const link = closest(shown.ownerAt(price.start - 2), ({ name }) => name === "a", 2);
  if (link && own.trim() === shown.of(link) && !says(USED, own) && layout.zoneOf(link) === "other-product")
    price.before = "";
  const rest = shown.text.slice(price.end, Math.min(price.end + 35, next?.start ?? Number.POSITIVE_INFINITY));
  const [line = "", below = ""] = rest.split("\n");
  const captioned = closest(price.element, (box) => shown.endOf(box) > price.end + line.length, 2);
  const isCaption =
    captioned !== null &&
    shown.lengthOf(captioned) <= price.end - price.start + below.length + 4 &&
    says(CAPTION, below);
  price.after = line.trim() === "" && (below.startsWith("/") || isCaption) ? below : line;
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

function columnHeading({ element }: Shown, { page: { shown } }: Layout): string {
  const cell = closest(element, ({ name }) => name === "td", 2);
  const table = cell && closest(cell, ({ name }) => name === "table", 3);
  if (!table || !cell.parent || table.last - table.first > 100) return "";
  const cellsOf = (row: Element | null): Element[] => row?.children.filter((child) => typeof child !== "string") ?? [];
  const top = closest(shown.ownerAt(shown.startOf(table) + 1), ({ name }) => name === "tr", 3);
  const [headings, cells] = [cellsOf(top), cellsOf(cell.parent)];
  const heading = headings[cells.indexOf(cell)];
  const isHeadingRow = top !== null && headings.length === cells.length && !/\d/.test(shown.of(top));
  // A longer table lists sellers or quantities, and its heading favours none of them.
  const onlyRow = top !== null && cell.parent.last === table.last && cell.parent.first - top.last <= 2;
  return heading && isHeadingRow && onlyRow && cells.length > 1 ? shown.of(heading, 30) : "";
}

export function roleOf(price: Shown, prices: Shown[], layout: Layout): Role | null {
  if (layout.isStruckOut(price.element)) return "struck";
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
