import { DAY, decimalToMinor, type Gap, MAX_MINOR, type Series } from "@lowtide/shared";
import { MOST_PRIVATE_POINTS_A_YEAR } from "../../history/private-points.ts";
import type { PrivatePoint } from "../../storage/records/reports.ts";
import type { DraftHistory } from "../reading.ts";
import { numberText } from "./amounts.ts";

const EARLIEST = Date.UTC(2000, 0);
const LATEST = Date.UTC(2100, 0);

export function isPlausibleTime(at: number): boolean {
  return Number.isInteger(at) && at >= EARLIEST && at < LATEST;
}

/** A price in major units as a point's value. Zero, and what the currency cannot hold, is no price. */
export function priceValue(amount: number, currency: string): number | Gap {
  return decimalToMinor(numberText(amount), currency) || "unchecked";
}

/** Change points that end in a gap at `until`, since nothing is known of the time after another tracker's last look. */
export function draftHistory(
  line: { series: Series; source: string; currency: string },
  read: PrivatePoint[],
  until = 0,
): DraftHistory[] {
  const sound = read.filter(([at, value]) => isPlausibleTime(at) && (typeof value === "string" || value <= MAX_MINOR));
  const sorted = [...new Map(sound)].sort(([one], [other]) => one - other);
  const last = sorted.at(-1);
  if (!last || !sorted.some(([, value]) => typeof value === "number")) return [];
  const end = isPlausibleTime(until) ? Math.max(until, last[0] + 1) : last[0] + DAY;
  const years = Map.groupBy(sorted, ([at]) => new Date(at).getUTCFullYear());
  const points: PrivatePoint[] = [...[...years.values()].flatMap(thinned), [end, "unchecked"]];
  return [{ ...line, points: points.filter(([, value], index) => value !== points[index - 1]?.[1]) }];
}

/** A year with more points than can be kept keeps each day's lowest, highest and last. */
function thinned(year: PrivatePoint[]): PrivatePoint[] {
  if (year.length < MOST_PRIVATE_POINTS_A_YEAR) return year;
  return [...Map.groupBy(year, ([at]) => Math.floor(at / DAY)).values()].flatMap((day) => {
    const priced = day.filter(([, value]) => typeof value === "number").sort(([, a], [, b]) => Number(a) - Number(b));
    return day.filter((point) => point === priced[0] || point === priced.at(-1) || point === day.at(-1));
  });
}
