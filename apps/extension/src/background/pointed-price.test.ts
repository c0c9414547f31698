import { expect, test } from "vitest";
import { pointedPrice } from "./pointed-price.ts";

const candidates = ["1299.90", "40.00", "0.99", "1200"].map((price) => ({ price }));

test.each([
  [["1.299,90 €"], "1299.90"],
  [["90", "$1,29990"], "1299.90"],
  [["40,-"], "40.00"],
  [["$.99"], "0.99"],
  [["¥1,200"], "1200"],
  [["Was $40.00, now $0.99"], undefined],
  [["Teapot", "Teapot for 4"], undefined],
])("%j points at %s", (texts, price) => {
  expect(pointedPrice(candidates, texts)?.price).toBe(price);
});
