import { hash } from "node:crypto";

/** The same seed gives the same order. */
export function seededShuffle<Item>(items: Item[], seed: number): Item[] {
  if (items.length < 2) return items;
  const draws = hash("shake128", String(seed), { outputEncoding: "buffer", outputLength: items.length * 4 });
  return items
    .map((item, index) => ({ item, draw: draws.readUInt32LE(index * 4) }))
    .sort((one, other) => one.draw - other.draw)
    .map(({ item }) => item);
}
