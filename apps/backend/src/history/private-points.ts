// Prices that only their owner sees: those that their browser read, and those that they imported.
import { type HistoryPoint, HOUR, type Series } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { updateRow, wholeRange } from "../storage/access.ts";
import type { PrivatePoint, PrivateYear } from "../storage/records/reports.ts";

/** It keeps a row under 100 KB. */
export const MOST_PRIVATE_POINTS_A_YEAR = 3500;

export type PrivateSeries = Pick<PrivateYear, "userId" | "listingId" | "series" | "source" | "currency">;
type OfListing = Pick<PrivateYear, "userId" | "listingId">;

export interface PrivateLine {
  series: Series;
  source: string;
  currency: string;
  points: HistoryPoint[];
}

/** Merges points into those held. One at a time that is held replaces it, so a repeat changes nothing. */
export async function addPrivatePoints(context: Context, line: PrivateSeries, points: PrivatePoint[]): Promise<void> {
  // An earlier import ended in a gap, which these points may fill.
  const [from = 0, to = 0] = [points[0]?.[0], points.at(-1)?.[0]];
  const stands = ([at, value]: PrivatePoint): boolean => value !== "unchecked" || at < from || at > to;
  for (const [year, added] of Map.groupBy(points, ([at]) => new Date(at).getUTCFullYear())) {
    await changeYear(context, { ...line, year }, (held) =>
      [...new Map([...held.filter(stands), ...added])].sort(([one], [other]) => one - other),
    );
  }
}

/** A run of visits at one price is kept as its first and its last. */
export async function keepSeenPrice(context: Context, line: PrivateSeries, value: PrivatePoint[1]): Promise<void> {
  const now = context.now();
  await changeYear(context, { ...line, year: new Date(now).getUTCFullYear() }, (held) => {
    const [last, before] = [held.at(-1), held.at(-2)];
    if (last?.[1] === value && now - last[0] < HOUR) return undefined;
    const kept = last?.[1] === value && before?.[1] === value ? held.slice(0, -1) : held;
    return [...kept, [Math.max(now, (last?.[0] ?? 0) + 1), value]];
  });
}

/** One line for each series and source. */
export async function readPrivateLines(context: Context, key: OfListing): Promise<PrivateLine[]> {
  const lines = new Map<string, PrivateLine>();
  for (const { series, source, currency, points } of await yearsOf(context, key)) {
    const name = `${series} ${source} ${currency}`;
    const line = lines.getOrInsert(name, { series, source, currency, points: [] });
    for (const [time, value] of points) {
      const [priceMinor, gap] = typeof value === "number" ? [value, null] : [null, value];
      line.points.push({ at: new Date(time).toISOString(), priceMinor, gap, source });
    }
  }
  return [...lines.values()];
}

export async function deletePrivatePoints(context: Context, key: OfListing & { source?: string }): Promise<void> {
  for (;;) {
    const years = (await yearsOf(context, key)).filter(({ source }) => source === (key.source ?? source));
    const removed = await Promise.all(years.map((year) => context.storage.tables.privatePoints.remove(year)));
    if (removed.every(Boolean)) return;
  }
}

function yearsOf({ storage }: Context, { userId, listingId }: OfListing): Promise<PrivateYear[]> {
  const sortKey = ({ series, source, year }: PrivateYear) => [listingId, series, source, year];
  return wholeRange(storage.tables.privatePoints, { userId }, { atLeast: [listingId], atMost: [listingId], sortKey });
}

async function changeYear(
  { storage }: Context,
  year: PrivateSeries & { year: number },
  change: (held: PrivatePoint[]) => PrivatePoint[] | undefined,
): Promise<void> {
  await updateRow(storage.tables.privatePoints, year, (row) => {
    if (row && row.currency !== year.currency) {
      throw new Refusal("invalid", `These prices are in ${year.currency}, and those kept are in ${row.currency}.`);
    }
    const points = change(row?.points ?? []);
    if (points && points.length > MOST_PRIVATE_POINTS_A_YEAR) {
      throw new Refusal("too_large", `A listing can have ${MOST_PRIVATE_POINTS_A_YEAR} private prices a year.`);
    }
    return points && { ...year, points };
  });
}
