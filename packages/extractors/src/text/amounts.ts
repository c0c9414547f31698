import { currencyDecimals } from "@lowtide/shared";
import { IMPLIED_POINT, tidyText } from "../html/shown-text.ts";
import { CURRENCY_MARKS, currenciesOf, isCurrencyCode, resolveCurrency } from "./currencies.ts";

/** A number in a text, with the currency mark that belongs to it. The range covers both. */
export interface Amount {
  digits: string;
  mark: string | null;
  start: number;
  end: number;
}

const LETTER = "A-Za-zÀ-ɏЀ-ӿ";
// V8 reorders plain alternatives inside a lookbehind, which would find "$" in "NZ$". A group for each length stops that.
const MARKS_BY_LENGTH = [...Map.groupBy(CURRENCY_MARKS, ({ length }) => length)]
  .sort(([a], [b]) => b - a)
  .map(([, marks]) => `(?:${marks.join("|").replace(/[$.]/g, "\\$&")})`);
const MARK = `(?:(?:US|AU|CA|NZ|HK|C|R|S|NT|MX) \\$|${MARKS_BY_LENGTH.join("|")}|[a-z]{3})`;
const NUMBER = new RegExp(
  `(?:\\d{1,3}(?:[ '’]\\d{3}(?!\\d)){1,4}|\\d{1,30}|(?<![${LETTER}\\d.,])(?=\\.\\d\\d?(?![\\d,])))` +
    `(?:[.,]\\d{1,30}){0,5}(?:(?<![.,]\\d\\d?)(?:[.,] |${IMPLIED_POINT})\\d\\d(?![\\d%]|[.,]\\d))?`,
  "g",
);
const MARK_BEFORE = new RegExp(`(?<=(?:(?<![${LETTER}])|(?![${LETTER}]))(${MARK})([\\s.]{0,2}))`, "iy");
const MARK_AFTER = new RegExp(`((?:[.,] ?[-–—]{1,2})?)(\\s{0,2})(${MARK})(?:(?![${LETTER}])|(?<![${LETTER}]))`, "iy");
const CENTS_AFTER_MARK = new RegExp(`(?:${IMPLIED_POINT}|(?<=€) ?)(\\d\\d)(?![\\d%]|[.,]\\d| ?[€${LETTER}%])`, "y");
const NEXT_NUMBER = /(\s{0,2})(\d[\d.,' ]{0,15})/y;

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** How far apart two things stand: touching, a space, another element, another block. */
function distance(gap = ""): number {
  return gap.includes("\n") ? 3 : gap.includes("\t") ? 2 : Math.min(gap.length, 1);
}

/** Every number in a tidied text, up to `most`. */
export function findAmounts(text: string, most = 50): Amount[] {
  const amounts: Amount[] = [];
  let taken = 0;
  for (const number of text.matchAll(NUMBER)) {
    if (number.index < taken || number[0] === "") continue;
    const amount: Amount = { digits: number[0], mark: null, start: number.index, end: number.index + number[0].length };
    const [lead = "", before = "", gap] = markBefore(text, amount.start, taken);
    const after = markAfter(text, amount.end);
    if (before && !(after && distance(after[2]) < distance(gap) && distance(gap) > 1)) {
      amount.mark = before;
      amount.start -= lead.length;
    }
    const mark = after?.[3] ?? "";
    const refines = !amount.mark || (isCurrencyCode(mark) && currenciesOf(amount.mark).includes(mark));
    if (after && refines) {
      const cents =
        !amount.mark &&
        !/[.,]\d\d?$/.test(amount.digits) &&
        matchAt(CENTS_AFTER_MARK, text, amount.end + after[0].length);
      if (cents || !leadsNextNumber(text, amount.end + after[0].length, distance(after[2]), amount)) {
        amount.mark = mark;
        amount.end += after[0].length + (cents ? cents[0].length : 0);
        if (cents) amount.digits += IMPLIED_POINT + cents[1];
      }
    }
    taken = amount.end;
    if (amounts.push(amount) >= most) break;
  }
  return amounts;
}

function markBefore(text: string, start: number, taken: number): string[] {
  const [, mark = "", gap = ""] = matchAt(MARK_BEFORE, text, start) ?? [];
  const free = start - mark.length - gap.length >= taken && mark !== ":-" && !/\.\s/.test(gap);
  return free && currenciesOf(mark).length > 0 ? [mark + gap, mark, gap] : [];
}

function markAfter(text: string, end: number): RegExpExecArray | null {
  const after = matchAt(MARK_AFTER, text, end);
  return after && currenciesOf(after[3] ?? "").length > 0 ? after : null;
}

/** In "Qty 1 $20" the mark is the 20's. In "5 € 6 €" each number has its own. */
function leadsNextNumber(text: string, position: number, ownDistance: number, amount: Amount): boolean {
  const next = matchAt(NEXT_NUMBER, text, position);
  if (!next || markAfter(text, position + next[0].trimEnd().length)) return false;
  const nextDistance = distance(next[1]);
  return nextDistance < ownDistance || (nextDistance === ownDistance && !/\D\d\d$/.test(amount.digits));
}

/** "1.299,90" → "1299.9". Null for what is no amount, such as a date. The currency settles "1.299". */
export function toDecimal(digits: string, currency: string | null = null): string | null {
  const compact = digits.replace(/[ '’]/g, "");
  const groups = compact.split(/\D/);
  const separators = compact.replace(/\d/g, "");
  const last = groups.at(-1) ?? "";
  const thousandths =
    groups[0] === "0" || /\d{4}/.test(groups[0] ?? "") || (currency !== null && currencyDecimals(currency) === 3);
  const mixed = separators.length > 1 && separators.at(-1) !== separators[0];
  const hasFraction = separators !== "" && (last.length !== 3 || mixed || (separators.length === 1 && thousandths));
  const whole = hasFraction ? groups.slice(0, -1) : groups;
  const grouped = whole
    .slice(1)
    .every((group, index) => group.length === 3 || (group.length === 2 && index < whole.length - 2));
  return grouped ? plainDecimal(whole.join(""), hasFraction ? last : "") : null;
}

function plainDecimal(whole: string, fraction: string): string | null {
  const units = whole.replace(/^0+/, "") || "0";
  const rest = fraction.replace(/0+$/, "");
  if (units.length > 13) return null;
  return rest ? `${units}.${rest}` : units;
}

export interface ShownPrice {
  amount: string;
  mark: string | null;
}

/** The price in a short text that is known to hold one. `hints` are likely currencies. */
export function parsePriceText(raw: string, hints: readonly string[] = []): ShownPrice | null {
  return firstPrice(tidyText(raw.slice(0, 1000)), hints);
}

/** As `parsePriceText`, for text that is already tidy. */
export function firstPrice(text: string, hints: readonly string[]): ShownPrice | null {
  const amounts = findAmounts(text).filter(({ end }) => !/^ ?%/.test(text.slice(end, end + 2)));
  // A bare number with cents is a price too; a bare whole number before a marked one is a count.
  const found = amounts.find(({ mark, digits }) => mark !== null || /\D\d\d$/.test(digits)) ?? amounts[0];
  if (!found) return /^(?:free|gratis|gratuit|kostenlos)\W*$/i.test(text) ? { amount: "0", mark: null } : null;
  const amount = toDecimal(found.digits, found.mark ? resolveCurrency(found.mark, hints) : hints[0]);
  return amount === null ? null : { amount, mark: found.mark };
}

/** A price field of structured data, where a point is a decimal point unless the currency has no use for one. */
export function parseMachinePrice(value: unknown, currency: string | null): string | null {
  const text = typeof value === "number" || typeof value === "string" ? String(value).trim() : "";
  const [, whole, fraction = ""] = /^(\d{1,30})(?:\.(\d{1,30}))?$/.exec(text) ?? [];
  const noCents = currency !== null && (currencyDecimals(currency) === 0 || /^(?:IDR|COP|HUF)$/.test(currency));
  const grouped = typeof value === "string" && noCents && /^[1-9]\d{0,2}\.\d{3}$/.test(text);
  if (whole !== undefined && !grouped) return plainDecimal(whole, fraction);
  if (typeof value !== "string" || /^-|\d\s?[-–]\s?\D{0,3}\d|\de[+-]?\d/i.test(text.slice(0, 100))) return null;
  return parsePriceText(text, currency ? [currency] : [])?.amount ?? null;
}

/** Rounds half up to the currency's decimals, as shops do when they show a converted or taxed amount. */
export function roundPrice(amount: string, currency: string | null): string {
  const decimals = currency === null ? 2 : currencyDecimals(currency);
  const [whole = "0", fraction = ""] = amount.split(".");
  const scaled = (BigInt(whole + fraction.padEnd(decimals + 1, "0").slice(0, decimals + 1)) + 5n) / 10n;
  const digits = String(scaled).padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** Whether a sales tax could explain the difference. Hungary's 27 % is the highest. */
export function differByTax(net: string | null, gross: string): boolean {
  const ratio = Number(gross) / Number(net);
  return ratio >= 1 && ratio < 1.28;
}

export function sameAmount(first: string, second: string, currency: string | null): boolean {
  return first === second || roundPrice(first, currency) === roundPrice(second, currency);
}
