// There is one latest record for every listing, in memory on a cluster, so its common fields are stored by place.
import { SERIES } from "@lowtide/shared";
import type { LatestRecord, LatestSeries } from "./records/latest.ts";

const GAPS = [null, "out_of_stock", "no_offer", "unchecked"] as const;

type PackedSeries = [series: number, priceMinor: number | null, gap: number, changedAt: number, rest?: object];
type PackedDemand = [series: number, watches: number, armed: number, nearestTargetMinor: number | null];

/** The last three times are kept as offsets from `fetchedAt`, which makes them small numbers. */
export type PackedLatest = [
  currency: string | null,
  series: PackedSeries[],
  demand: PackedDemand[],
  fetchedAt: number,
  checkedAt: number | null,
  staleAt: number | null,
  nextCheckAt: number,
  rest?: object,
];

export function packLatest(record: LatestRecord): PackedLatest {
  const { listingId: _key, sequence: _compared, ...stored } = record;
  const { currency, series, demand, fetchedAt, checkedAt, staleAt, nextCheckAt, ...rest } = stored;
  const packedSeries: PackedSeries[] = [];
  const packedDemand: PackedDemand[] = [];
  SERIES.forEach((name, index) => {
    const latest = series[name];
    const wanted = demand[name];
    if (latest) packedSeries.push(packSeries(index, latest));
    if (wanted) packedDemand.push([index, wanted.watches, wanted.armed, wanted.nearestTargetMinor]);
  });
  const packed: PackedLatest = [
    currency,
    packedSeries,
    packedDemand,
    fetchedAt,
    shifted(checkedAt, -fetchedAt),
    shifted(staleAt, -fetchedAt),
    nextCheckAt - fetchedAt,
  ];
  if (hasValue(rest)) packed.push(rest);
  return packed;
}

export function unpackLatest(listingId: string, sequence: number, packed: PackedLatest): LatestRecord {
  const [currency, packedSeries, packedDemand, fetchedAt, checkedAt, staleAt, nextCheckAt, rest] = packed;
  const record: LatestRecord = {
    listingId,
    sequence,
    currency,
    series: {},
    demand: {},
    fetchedAt,
    checkedAt: shifted(checkedAt, fetchedAt),
    staleAt: shifted(staleAt, fetchedAt),
    nextCheckAt: nextCheckAt + fetchedAt,
    ...rest,
  };
  for (const [index, priceMinor, gap, changedAt, others] of packedSeries) {
    record.series[SERIES[index as 0]] = { priceMinor, gap: GAPS[gap as 0], changedAt, ...others };
  }
  for (const [index, watches, armed, nearestTargetMinor] of packedDemand) {
    record.demand[SERIES[index as 0]] = { watches, armed, nearestTargetMinor };
  }
  return record;
}

function packSeries(index: number, { priceMinor, gap, changedAt, ...rest }: LatestSeries): PackedSeries {
  const packed: PackedSeries = [index, priceMinor, GAPS.indexOf(gap), changedAt];
  if (hasValue(rest)) packed.push(rest);
  return packed;
}

function shifted(time: number | null, offset: number): number | null {
  return time === null ? null : time + offset;
}

function hasValue(fields: object): boolean {
  return Object.values(fields).some((value) => value !== undefined);
}
