// Prices and times in the browser's locale and time zone.
import { DAY, formatMoney, HOUR, MINUTE, minorToDecimal, unambiguous } from "@lowtide/shared";

export const locale = navigator.language;
export const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();

// These are words, and stand in English sentences.
const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto", style: "narrow" });
const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const moments = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const percents = new Intl.NumberFormat(locale, { style: "percent" });
const decimalSign = (1.5).toLocaleString(locale).includes(",") ? "," : ".";

/** A dash for a price that is not known. */
export function money(minor: number | null | undefined, currency: string | null | undefined): string {
  return typeof minor === "number" && currency ? formatMoney(minor, currency, locale) : "–";
}

/** For an amount as a page gave it, which may be finer than the currency's minor unit. */
export function decimalMoney(decimal: string, currency: string | null): string {
  const style = currency ? ({ style: "currency", currency } as const) : {};
  return Number(decimal).toLocaleString(locale, { ...style, maximumFractionDigits: 4 });
}

/** An amount for a text field, in a form that `parseTypedAmount` reads back as the same amount. */
export function typedAmount(minor: number, currency: string): string {
  return unambiguous(minorToDecimal(minor, currency).replace(/\.0+$/, "")).replace(".", decimalSign);
}

export const date = (time: string | number): string => dates.format(new Date(time));
export const dateAndTime = (time: string | number): string => moments.format(new Date(time));
export const percent = (share: number): string => percents.format(share);

export function fromNow(time: string): string {
  const ahead = Date.parse(time) - Date.now();
  const distance = Math.abs(ahead);
  if (distance < MINUTE) return "just now";
  if (distance < HOUR) return relative.format(Math.trunc(ahead / MINUTE), "minute");
  if (distance < DAY) return relative.format(Math.trunc(ahead / HOUR), "hour");
  return distance < 14 * DAY ? relative.format(Math.round(ahead / DAY), "day") : date(time);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString(locale)} ${count === 1 ? one : many}`;
}

/** Structured data gives units as UN/CEFACT codes. */
const UNIT_CODES: Record<string, string> = {
  KGM: "kg",
  GRM: "g",
  MGM: "mg",
  LBR: "lb",
  ONZ: "oz",
  LTR: "l",
  CLT: "cl",
  MLT: "ml",
  OZA: "fl oz",
  GLL: "gal",
  MTR: "m",
  CMT: "cm",
  FOT: "ft",
  MTK: "m²",
  FTK: "sq ft",
  MTQ: "m³",
};

export function unitName(unit: string): string {
  return unit.replace(/\b[A-Z]{3}\b/, (code) => UNIT_CODES[code] ?? code);
}
