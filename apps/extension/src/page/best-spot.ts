// The panel lies over the page, so that nothing shifts. This finds where, near the price, it hides least.

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** `weight` is the cost of hiding all of it. */
export type Obstacle = Box & { weight: number };

export interface Room {
  price: Box;
  /** The panel stays inside this. */
  bounds: Box;
  obstacles: Obstacle[];
}

const STEP = 12;
const CLEARANCE = 6;
/** Being this far from the price costs 1. */
const DISTANCE_UNIT = 12;

export function bestSpot({ price, bounds, obstacles }: Room, size: Pick<Box, "width" | "height">): Box {
  let best = { cost: Number.POSITIVE_INFINITY, box: { ...size, left: bounds.left, top: price.top + price.height } };
  for (let top = bounds.top; top + size.height <= bounds.top + bounds.height; top += STEP) {
    const inRow = obstacles.filter((other) => overlap(top, size.height, other.top, other.height) > 0);
    for (let left = bounds.left; left + size.width <= bounds.left + bounds.width; left += STEP) {
      const box = { ...size, left, top };
      let cost = distance(box, price) / DISTANCE_UNIT;
      for (const other of inRow) {
        if (cost >= best.cost) break;
        cost += other.weight * hiddenShare(other, box);
      }
      if (cost < best.cost) best = { cost, box };
    }
  }
  return best.box;
}

function overlap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.min(start + length + CLEARANCE, otherStart + otherLength) - Math.max(start - CLEARANCE, otherStart);
}

function hiddenShare(other: Box, box: Box): number {
  const across = overlap(box.left, box.width, other.left, other.width);
  if (across <= 0) return 0;
  return (across * overlap(box.top, box.height, other.top, other.height)) / (other.width * other.height);
}

/** The gap between them, and a little for not being level and in line. */
function distance(box: Box, price: Box): number {
  const across = Math.max(0, -overlap(box.left, box.width, price.left, price.width));
  const down = Math.max(0, -overlap(box.top, box.height, price.top, price.height));
  return Math.hypot(across, down) + Math.abs(box.top - price.top) / 4 + Math.abs(box.left - price.left) / 20;
}
