// There is one latest record for every listing, in memory on a cluster, so its common fields are stored by place.
import { MINUTE, SERIES } from "@lowtide/shared";
import type { LatestRecord, LatestSeries } from "./records/latest.ts";

const GAPS = [null, "out_of_stock", "no_offer", "unchecked"] as const;

type PackedSeries = [series: number, priceMinor: number | null, gap: number, changedAt: number, rest?: object];
type PackedDemand = [series: number, watches: number, armed: number, nearestTargetMinor: number | null];

/** Other times are kept as offsets from `fetchedAt`, which makes them small numbers. */
export type PackedLatest = [
  currency: string | null,
  series: PackedSeries[],
  demand: PackedDemand[],
  fetchedAt: number,
  checkedAt: number | null,
  staleAt: number | null,
  nextCheckAt: number,
  /** 0 for a listing that has never moved. */
  movesTenths: number,
  minutesSinceMove: number,
  detailsDigest: number | null,
  rest?: object,
];

const PLACED_IN_SERIES = new Set(["priceMinor", "gap", "changedAt"]);
/** The first two are the key and the compared number, which adapters store themselves. */
const PLACED_IN_RECORD = new Set(
  "listingId sequence currency series demand fetchedAt checkedAt staleAt nextCheckAt moves detailsDigest".split(" "),
);

export function packLatest(record: LatestRecord): PackedLatest {
  const { series, demand, fetchedAt, moves } = record;
  const packedSeries: PackedSeries[] = [];
  const packedDemand: PackedDemand[] = [];
  SERIES.forEach((name, index) => {
    const latest = series[name];
    const wanted = demand[name];
    if (latest) packedSeries.push(packSeries(index, latest, fetchedAt));
    if (wanted) packedDemand.push([index, wanted.watches, wanted.armed, wanted.nearestTargetMinor]);
  });
  const packed: PackedLatest = [
    record.currency,
    packedSeries,
    packedDemand,
    fetchedAt,
    shifted(record.checkedAt, -fetchedAt),
    shifted(record.staleAt, -fetchedAt),
    record.nextCheckAt - fetchedAt,
    moves?.tenths ?? 0,
    moves ? Math.floor(fetchedAt / MINUTE) - moves.at / MINUTE : 0,
    record.detailsDigest ?? null,
  ];
  const rest = otherFields(record, PLACED_IN_RECORD);
  if (rest) packed.push(rest);
  return packed;
}

export function unpackLatest(listingId: string, sequence: number, packed: PackedLatest): LatestRecord {
  const [currency, packedSeries, packedDemand, fetchedAt, checkedAt, staleAt, nextCheckAt, tenths, minutes] = packed;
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
    moves: tenths > 0 ? { tenths, at: (Math.floor(fetchedAt / MINUTE) - minutes) * MINUTE } : undefined,
    detailsDigest: packed[9] ?? undefined,
    // Named although absent, so that records have one shape, and copying one is quick.
    requestedAt: undefined,
    overdueRank: undefined,
    failure: undefined,
    rebuilt: undefined,
  };
  for (const [index, priceMinor, gap, since, others] of packedSeries) {
    const latest = { priceMinor, gap: GAPS[gap as 0], changedAt: fetchedAt - since };
    record.series[SERIES[index as 0]] = others ? { ...latest, ...others } : latest;
  }
  for (const [index, watches, armed, nearestTargetMinor] of packedDemand) {
    record.demand[SERIES[index as 0]] = { watches, armed, nearestTargetMinor };
  }
  return packed[10] ? Object.assign(record, packed[10]) : record;
}

function packSeries(index: number, latest: LatestSeries, fetchedAt: number): PackedSeries {
  const packed: PackedSeries = [index, latest.priceMinor, GAPS.indexOf(latest.gap), fetchedAt - latest.changedAt];
  const rest = otherFields(latest, PLACED_IN_SERIES);
  if (rest) packed.push(rest);
  return packed;
}

function shifted(time: number | null, offset: number): number | null {
  return time === null ? null : time + offset;
}

/** Undefined when there are none, as in most records. */
function otherFields<Fields extends object>(fields: Fields, placedFields: Set<string>): Partial<Fields> | undefined {
  let others: Partial<Fields> | undefined;
  for (const name in fields) {
    if (fields[name] === undefined || placedFields.has(name)) continue;
    others ??= {};
    others[name] = fields[name];
  }
  return others;
}
