import * as fc from "fast-check";
import { expect, test } from "vitest";
import { currencyDecimals, decimalToMinor, formatMoney, MAX_MINOR, minorToDecimal, percentBelow } from "./money.ts";
import { parseTypedAmount } from "./typed-amount.ts";

const seeded = { seed: 1, numRuns: 500 };
const amounts = fc.integer({ min: 1, max: MAX_MINOR });

test("minor units survive a trip through a decimal string", async () => {
  await fc.assert(
    fc.property(amounts, fc.constantFrom("EUR", "JPY", "KWD"), (minor, currency) => {
      expect(decimalToMinor(minorToDecimal(minor, currency), currency)).toBe(minor);
    }),
    seeded,
  );
});

test("decimals follow ISO 4217", () => {
  expect(["JPY", "HUF", "KWD"].map(currencyDecimals)).toEqual([0, 2, 3]);
  expect(decimalToMinor("1000.00", "JPY")).toBe(1000);
  expect(decimalToMinor("1.005", "EUR")).toBeNull();
});

test("a percentage rounds down, exactly", async () => {
  await fc.assert(
    fc.property(amounts, fc.integer({ min: 1, max: 99 }), (minor, percent) => {
      expect(BigInt(percentBelow(minor, percent))).toBe((BigInt(minor) * BigInt(100 - percent)) / 100n);
    }),
    seeded,
  );
});

test("an amount typed as any locale shows it reads back the same", async () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "pt-BR", "sv-SE", "ja-JP");
  await fc.assert(
    fc.property(amounts, locales, fc.constantFrom("EUR", "USD", "JPY", "INR"), (minor, locale, currency) => {
      const typed = formatMoney(minor, currency, locale).replace(/\s?(?:\$US|JP¥)/, "");
      expect(parseTypedAmount(typed, currency)).toEqual({ ok: true, minor });
    }),
    seeded,
  );
});

test.each([
  ["1.299,90", 129990],
  ["1,299.90", 129990],
  ["1.299", 129900],
  ["1299,9", 129990],
  ["20,-", 2000],
  [".99", 99],
  [" 12 eur ", 1200],
])("%s is read as %i cents", (typed, minor) => {
  expect(parseTypedAmount(typed, "EUR")).toEqual({ ok: true, minor });
});

test.each([
  ["abc", "EUR", "not a price"],
  ["10k", "EUR", "not a price"],
  ["10%", "EUR", "not a price"],
  ["10 off", "EUR", "not a price"],
  ["0", "EUR", "more than 0"],
  ["-5", "EUR", "negative"],
  ["$20", "EUR", "not in EUR"],
  ["1,2,3", "EUR", "separators"],
  ["0.999", "EUR", "more decimals"],
  ["12.5", "JPY", "more decimals"],
  ["1.250", "KWD", "ambiguous"],
  ["99999999999999999", "EUR", "too large"],
])("%s in %s is refused: %s", (typed, currency, cause) => {
  expect(parseTypedAmount(typed, currency)).toEqual({ ok: false, message: expect.stringContaining(cause) });
});
