import * as fc from "fast-check";
import { expect, test } from "vitest";
import { alertMessage, sampleAlert, shopper } from "../../../test/support/sample-messages.ts";
import type { Message, MessageAlert } from "../message.ts";
import { describeMessage } from "./describe-message.ts";
import { fitChatText } from "./fit-text.ts";
import { oneLine } from "./plain-text.ts";

function chatText(message: Message, longest = 2000) {
  return fitChatText(describeMessage(message, "https://prices.example.org"), longest);
}

test("an alert holds all that a decision needs", () => {
  expect(chatText(alertMessage()).split("\n")).toEqual([
    "€89.00 at amazon.de: Steel kettle, 1.7 l",
    "Down 11% from €100.00. Your target is €90.00. €3.00 under the 90-day low of €92.00. Checked 1 Jul, 12:15 CEST.",
    "https://www.amazon.de/dp/B0C1234567",
  ]);
});

test.each<[Partial<MessageAlert>, string]>([
  [{ series: "used" }, "€89.00 used at amazon.de"],
  [{ series: "member" }, "€89.00 for members at amazon.de"],
  [{ kind: "restock", targetMinor: null, previousMinor: 8000 }, "Back in stock, €89.00 at amazon.de"],
  [{ kind: "restock", targetMinor: null, previousMinor: 8000 }, "\nWas €80.00. €3.00 under"],
  [{ kind: "lowest", targetMinor: 9199 }, "€100.00. A new all-time low. €3.00"],
  [{ kind: "lowest", low90Minor: 8000 }, "€100.00. Under its earlier all-time low. €9.00 over"],
  [{ previousMinor: null, low90Minor: null }, "\nYour target is €90.00. Checked"],
  [{ previousMinor: 8901 }, "\nWas €89.01."],
  [{ low90Minor: 8900 }, "Equals the 90-day low."],
  [{ low90Minor: 7000 }, "€19.00 over the 90-day low of €70.00."],
  [{ title: null }, ": amazon.de:B0C1234567\n"],
  [{ currency: "JPY" }, "¥8,900 at"],
  [{ url: "javascript:alert(1)" }, "\nhttps://prices.example.org/inbox"],
])("%o reads %j", (changes, words) => {
  expect(chatText(alertMessage(changes))).toContain(words);
});

test("prices and times follow the user's locale and zone", () => {
  const text = chatText({ ...alertMessage(), user: { ...shopper, locale: "de-DE", timeZone: "Asia/Tokyo" } });
  expect(text).toMatch(/^89,00\s€ at amazon\.de/);
  expect(text).toContain("1. Juli, 19:15");
});

test("a digest leads with the largest drop", () => {
  const alerts = [8900, 5000, 7000].map((priceMinor) => sampleAlert({ priceMinor }));
  const text = chatText({ type: "alerts", id: "digest", user: shopper, alerts });
  expect(text.match(/^\S+(?= at| price)/gm)).toEqual(["3", "€50.00", "€70.00", "€89.00"]);
});

test("a digest fits its limit, and every alert is either shown or counted", async () => {
  const alert = fc
    .record({ title: fc.string({ unit: "binary", maxLength: 300, size: "max" }), length: fc.nat(3000) })
    .map(({ title, length }) => sampleAlert({ title, url: `https://shop.example/${"x".repeat(length)}` }));
  const alerts = fc.array(alert, { minLength: 2, maxLength: 70, size: "max" });
  await fc.assert(
    fc.property(alerts, fc.integer({ min: 200, max: 5000 }), (alerts, longest) => {
      const text = chatText({ type: "alerts", id: "digest", user: shopper, alerts }, longest);
      const shown = text.match(/^https:\/\/shop\.example/gm)?.length ?? 0;
      expect(text.length).toBeLessThanOrEqual(longest);
      expect(shown + Number(/^And (\d+) more/m.exec(text)?.[1] ?? 0)).toBe(alerts.length);
    }),
    { seed: 7, numRuns: 50 },
  );
});

test("any text becomes one well-formed line within its limit", async () => {
  const piece = fc.constantFrom("a", " ", "\n", "\r", "\0", "\u0085", "\u2028", "\u202E", "😀", "\uD83D");
  await fc.assert(
    fc.property(fc.string({ unit: piece }), fc.integer({ min: 1, max: 12 }), (text, longest) => {
      const line = oneLine(text, longest);
      expect(line).toMatch(/^[a 😀\uFFFD]*…?$/u);
      expect(line.length).toBeLessThanOrEqual(longest);
    }),
    { seed: 7 },
  );
});
