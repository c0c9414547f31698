import { formatMoney, minorToDecimal } from "@lowtide/shared";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseMachinePrice, parsePriceText, roundPrice } from "./amounts.ts";

test.each([
  ["1.299,- €", "1299"],
  ["CHF 1'049.95", "1049.95"],
  ["35€ 99", "35.99"],
  ["Rs. 1,24,999", "124999"],
  ["3 for $14.85", "14.85"],
  ["12.500 KD", "12.5"],
  ["١٢٣٫٥٠ ر.س", "123.5"],
  ["２，２００円", "2200"],
  ["$.99", "0.99"],
  ["40% off", undefined],
  ["15.08.2017", undefined],
])("%s is %s", (text, amount) => {
  expect(parsePriceText(text)?.amount).toBe(amount);
});

test("an amount in any locale's format reads back", () => {
  const locales = fc.constantFrom(
    "en-US",
    "en-IN",
    "de-DE",
    "de-CH",
    "fr-FR",
    "pt-BR",
    "sv-SE",
    "pl-PL",
    "ja-JP",
    "ar-EG",
    "tr-TR",
    "ru-RU",
  );
  const currencies = fc.constantFrom("USD", "EUR", "JPY", "KWD", "SEK", "INR");
  const property = fc.property(
    fc.integer({ min: 1, max: 999_999_999 }),
    currencies,
    locales,
    (minor, currency, locale) => {
      const { amount } = parsePriceText(formatMoney(minor, currency, locale), [currency]);
      expect(roundPrice(amount, currency)).toBe(minorToDecimal(minor, currency));
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ["12.500", "EUR", "12.5"],
  ["24.990", "CLP", "24990"],
  ["1.299,90", "EUR", "1299.9"],
  ["10-20", "EUR", null],
  ["-5", "EUR", null],
  [1e21, "EUR", null],
])("in data, %s %s is %s", (value, currency, amount) => {
  expect(parseMachinePrice(value, currency)).toBe(amount);
});

test("rounding is exact", () => {
  expect([roundPrice("1.005", "EUR"), roundPrice("208926.515", "VND")]).toEqual(["1.01", "208927"]);
});
