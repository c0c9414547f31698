import { expect, test } from "vitest";
import { bestSpot } from "./best-spot.ts";

const size = { width: 300, height: 300 };
const price = { left: 500, top: 200, width: 100, height: 30 };
const bounds = { left: 0, top: 0, width: 1200, height: 1000 };
const touches = (one, other) =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

test("it lies beside the price, and moves off whatever matters there", () => {
  const obstacles = [{ ...price, weight: 5000 }];
  for (let round = 0; round < 5; round++) {
    const spot = bestSpot({ price, bounds, obstacles }, size);
    expect(obstacles.filter((obstacle) => touches(spot, obstacle))).toEqual([]);
    if (round === 0) expect(touches(spot, { left: 480, top: 180, width: 140, height: 70 })).toBe(true);
    obstacles.push({ left: spot.left + 100, top: spot.top + 100, width: 100, height: 30, weight: 1000 });
  }
});
