import { expect, test } from "vitest";
import { afterMove, createSieve } from "./sieve.ts";

const seen = (id, price) => ({ listing: { id }, offers: { new: price }, unsure: false });

test("after a change of address, the last product's price is not taken for the new one's", () => {
  const sieve = createSieve();
  expect(sieve("red", seen("red", 100))).toEqual(seen("red", 100));
  expect(sieve("blue", seen("blue", 100))).toBeUndefined();
  expect(sieve("blue", seen("blue", 120))).toEqual(seen("blue", 120));
  expect(sieve("green", seen("blue", 120))).toBeUndefined();
  expect(sieve("red", seen("red", 100))).toEqual(seen("red", 100));
});

test("markup that still names the last variant is not believed, whatever its price", () => {
  for (const first of ["red", "family"]) {
    const sieve = createSieve();
    sieve(first, seen("red", 100));
    expect(sieve("blue", seen("red", 120))).toBeUndefined();
    expect(sieve("blue", seen("blue", 120))).toEqual(seen("blue", 120));
  }
});

test("a single reading after a change of address is unsure, and of the listing that the address names", () => {
  expect(afterMove(seen("blue", 120), { id: "blue" })).toEqual({ ...seen("blue", 120), unsure: true });
  expect(afterMove(seen("red", 100), { id: "blue" })).toEqual({ ...seen("blue"), title: null, unsure: true });
});

test("a page may name a variant that its address does not", () => {
  const sieve = createSieve();
  expect(sieve("family", seen("red", 100))).toEqual(seen("red", 100));
  expect(sieve("red", seen("red", 100))).toEqual(seen("red", 100));
});

test("a price that changes under one listing is unsure, and one that only arrives late is not", () => {
  const sieve = createSieve();
  expect([undefined, 100, 80].map((price) => sieve("shirt", seen("shirt", price)).unsure)).toEqual([
    false,
    false,
    true,
  ]);
});
