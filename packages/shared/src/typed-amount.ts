import { currencyDecimals, decimalToMinor } from "./money.ts";

type Unreadable = { ok: false; message: string };
export type TypedAmount = { ok: true; minor: number } | Unreadable;

const LONGEST_TEXT = 40;
const GROUPED = /^[1-9]\d{0,2}(?:([.,' ])\d{2,3}(?=\1))*(?:[.,' ]\d{3})$/;
/** 1.234 is a thousand times as much in one country as in the next. */
export const TWO_WAYS = /^([1-9]\d{0,2})([.,])(\d{3})$/;
const SURROUNDED = /^([^\d.,]*)([\d.,' ]*\d)[.,]?(?:[-–]{1,2})?([^\d]*)$/;
// A sign, or a word such as "k" or "off", would change the amount; only a currency may stand beside it.
const CURRENCY_MARK = /^(?:[a-z]{0,3}\p{Sc}|[a-z]{3}|euros?|dollars?|kr\.?|zł|kč|ft|tl|rs\.?|r|円)?$/iu;
export const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));
const SYMBOL_OWNERS: Record<string, string[]> = {
  "€": ["EUR"],
  "£": ["GBP", "EGP"],
  "₹": ["INR"],
  "¥": ["JPY", "CNY"],
  円: ["JPY"],
  euro: ["EUR"],
  euros: ["EUR"],
  zł: ["PLN"],
  kč: ["CZK"],
  ft: ["HUF"],
  tl: ["TRY"],
  kr: ["SEK", "NOK", "DKK", "ISK"],
  us$: ["USD"],
  c$: ["CAD"],
  ca$: ["CAD"],
  cdn$: ["CAD"],
  a$: ["AUD"],
  au$: ["AUD"],
  mx$: ["MXN"],
  r$: ["BRL"],
};
const DOLLAR_SIGN_USERS = /^(?:..D|MXN|BRL|ARS|CLP|COP|UYU)$/;

export type SplitAmount = { ok: true; number: string; marks: string[]; refuse(why: string): Unreadable } | Unreadable;

/** Parts the digits and separators from the currency marks before and after them. */
export function splitAmount(text: string): SplitAmount {
  const typed = text.normalize("NFKC").replace(/\s+/g, " ").replaceAll("’", "'").trim();
  const refuse = (why: string): Unreadable => ({ ok: false, message: `"${typed.slice(0, LONGEST_TEXT)}" ${why}` });
  if (typed === "") return { ok: false, message: "Enter a price." };
  const [, before = "", number, after = ""] = (typed.length <= LONGEST_TEXT && SURROUNDED.exec(typed)) || [];
  if (/[-−]/.test(before)) return refuse("is negative. A price must be more than 0.");
  const marks = [before.trim(), after.trim()];
  if (!number || !marks.every(isCurrencyMark)) return refuse("is not a price. Type a number such as 1299.90.");
  return { ok: true, number, marks, refuse };
}

/** Reads an amount as a person types it: `1.299,90`, `1,299.90`, `€ 1 299`, `20,-`. */
export function parseTypedAmount(text: string, currency: string): TypedAmount {
  const split = splitAmount(text);
  if (!split.ok) return split;
  const { number, marks, refuse } = split;
  if (marks.some((mark) => namesAnotherCurrency(mark, currency))) return refuse(`is not in ${currency}.`);

  const decimals = currencyDecimals(currency);
  if (decimals === 3 && TWO_WAYS.test(number)) {
    const [whole, rest] = number.split(/[.,]/);
    return refuse(`is ambiguous in ${currency}. Type ${whole}${rest} or ${whole}.${rest}0.`);
  }
  const decimal = toPlainDecimal(number);
  if (decimal === null) return refuse("has separators that fit no number format. Type a number such as 1299.90.");
  const minor = decimalToMinor(decimal, currency);
  if (minor === 0) return refuse("is zero. A price must be more than 0.");
  if (minor !== null) return { ok: true, minor };
  const tooFine = (decimal.split(".")[1]?.length ?? 0) > decimals;
  return refuse(tooFine ? `has more decimals than ${currency}, which has ${decimals}.` : "is too large.");
}

function isCurrencyMark(mark: string): boolean {
  return /^[a-z]{3}$/i.test(mark) ? CURRENCY_CODES.has(mark.toUpperCase()) : CURRENCY_MARK.test(mark);
}

function namesAnotherCurrency(mark: string, currency: string): boolean {
  if (CURRENCY_CODES.has(mark.toUpperCase())) return mark.toUpperCase() !== currency;
  const owners = SYMBOL_OWNERS[mark.toLowerCase().replace(".", "")];
  if (owners) return !owners.includes(currency);
  return /\$$|^dollar/i.test(mark) && !DOLLAR_SIGN_USERS.test(currency);
}

/** `1.299,90` → `1299.90`. A lone separator before three digits is taken to group thousands. */
export function toPlainDecimal(number: string): string | null {
  if (/^\d+$/.test(number)) return number;
  if (isGrouped(number)) return number.replace(/\D/g, "");
  const [, whole = "", point = "", fraction] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  const wholeIsValid = /^\d*$/.test(whole) || (isGrouped(whole) && !whole.includes(point));
  return fraction !== undefined && wholeIsValid ? `${whole.replace(/\D/g, "") || "0"}.${fraction}` : null;
}

function isGrouped(number: string): boolean {
  return GROUPED.test(number) && new Set(number.replace(/\d/g, "")).size === 1;
}

/** A plain decimal, with a last zero where it could be taken for thousands. */
export function unambiguous(decimal: string): string {
  return TWO_WAYS.test(decimal) ? `${decimal}0` : decimal;
}
