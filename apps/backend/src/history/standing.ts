// What is left of a series' points once the retracted ones are taken out.
import type { ChangePoint } from "../storage/records/listings.ts";

export type Point = Pick<ChangePoint, "at" | "priceMinor" | "gap" | "source" | "reason" | "method" | "ruleVersion">;

export function uncheckedFrom(at: number, reason?: string): Point {
  return { at, priceMinor: null, gap: "unchecked", source: "lowtide", reason };
}

export function isSameOffer(one: Pick<Point, "priceMinor" | "gap"> | undefined, other: Point): boolean {
  return one?.priceMinor === other.priceMinor && one.gap === other.gap;
}

/** Other gaps say nothing of the stock. */
export function tellsStock({ gap }: Pick<Point, "gap">): boolean {
  return gap === null || gap === "out_of_stock";
}

/** A `restock` watch that is made in either gap waits for its end. */
export function cannotBeBought({ gap }: Pick<Point, "gap">): boolean {
  return gap === "out_of_stock" || gap === "no_offer";
}

/**
 * Nobody saw the true price while a retracted one held, so that span is a gap. Only when the price before it
 * is also the price after it is the span closed over. Equal neighbours become one.
 */
export function standingPoints(stored: ChangePoint[]): Point[] {
  const points: Point[] = [];
  let retractedFrom: number | undefined;
  const openGap = (): void => {
    const last = points.at(-1);
    if (retractedFrom === undefined || !last || last.gap === "unchecked") return;
    points.push(uncheckedFrom(retractedFrom, "The reading from this time was wrong, and has been struck out."));
  };
  for (const point of stored) {
    if (point.retractedAt) {
      retractedFrom ??= point.at;
      continue;
    }
    if (!isSameOffer(points.at(-1), point)) openGap();
    if (!isSameOffer(points.at(-1), point)) points.push(point);
    retractedFrom = undefined;
  }
  openGap();
  return points;
}

/** Drops the points that had ended by `from`. */
export function inForceFrom(points: Point[], from: number): Point[] {
  const inForce = points.findLastIndex(({ at }) => at <= from);
  return inForce > 0 ? points.slice(inForce) : points;
}
