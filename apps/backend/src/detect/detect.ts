// What one check does to a listing's latest record, and what it adds to the listing log.
import { SERIES, type Series } from "@lowtide/shared";
import type { CheckResult } from "../sources/source.ts";
import type { LatestRecord, LatestSeries, PendingPrice } from "../storage/records/latest.ts";
import type { PriceEvent } from "../storage/records/log-events.ts";
import { type Failure, type GapObservation, type Observation, observe } from "./observations.ts";
import { pointTime, withStaleGaps } from "./staleness.ts";
import { isSuspect, secondOpinion } from "./suspicion.ts";

export interface Check {
  result: CheckResult;
  /** When the fetch began. */
  fetchedAt: number;
  /** The 90-day lows of the series whose price has halved. */
  lows?: Partial<Record<Series, number | null>>;
}

export interface Detection {
  record: LatestRecord;
  events: PriceEvent[];
  /** Set when the check gave no observation. */
  failure?: Failure;
  /** A price has just been held, and a fresh fetch should follow at once. */
  verify: boolean;
  /** The rule version whose pending price a second method contradicted. */
  contradicted?: string;
}

type Origin = Pick<PendingPrice, "source" | "ruleVersion" | "seenAt">;
type Published = { priceMinor: number; method: string } | GapObservation;

const UNSEEN: LatestSeries = { priceMinor: null, gap: null, changedAt: 0 };

/** Undefined for a check that a newer one has overtaken. */
export function detect(before: LatestRecord, { result, fetchedAt, lows }: Check): Detection | undefined {
  if (fetchedAt < before.fetchedAt) return undefined;
  const { record: current, events } = withStaleGaps(before, fetchedAt);
  const record = { ...current, fetchedAt };
  const detection: Detection = { record, events, verify: false };
  if (result.outcome === "failed") return { ...detection, failure: result };
  const observed = observe(record, result.reading);
  if ("detail" in observed) return { ...detection, failure: observed };
  const origin = { source: result.source, ruleVersion: result.reading.ruleVersion, seenAt: fetchedAt };
  record.series = { ...record.series };
  for (const series of SERIES) {
    const observation = observed.bySeries[series];
    if (observation) detectSeries(detection, { series, observation, origin, low90Minor: lows?.[series] ?? null });
  }
  // A price that is still in doubt must not fix the currency for good.
  if (!Object.values(record.series).some((latest) => latest.pending)) record.currency = observed.currency;
  record.rebuilt = undefined;
  record.checkedAt = fetchedAt;
  return detection;
}

function detectSeries(
  detection: Detection,
  seen: { series: Series; observation: Observation; origin: Origin; low90Minor: number | null },
): void {
  const { series, observation, origin } = seen;
  const { record } = detection;
  const latest = record.series[series] ?? UNSEEN;
  const { pending } = latest;
  if ("gap" in observation) {
    publish(detection, series, observation, origin);
    return;
  }

  const { priceMinor, currency, method } = observation;
  const isSeenAgain = pending?.priceMinor === priceMinor && pending.currency === currency;
  const opinion = pending && (isSeenAgain || method !== pending.method) ? secondOpinion(pending, observation) : "none";
  if (opinion === "contradicted") detection.contradicted = pending?.ruleVersion;
  const isRejected = priceMinor === latest.rejectedMinor;
  const isDoubted = isRejected || isSuspect(observation, latest.priceMinor, seen.low90Minor);
  const isTrusted = isSeenAgain ? opinion === "confirmed" : !isDoubted;
  if (isTrusted) {
    record.currency = currency;
    publish(detection, series, observation, origin);
    return;
  }

  const held = { ...latest, doubtedUntil: latest.doubtedUntil ?? record.staleAt ?? origin.seenAt };
  if (isSeenAgain) {
    held.pending = opinion === "none" ? { ...pending, unconfirmed: true } : undefined;
  } else {
    // A price that a person rejected is not put to them again, unless a second method now bears it out.
    const isHeld = !isRejected || observation.others.some((other) => other.priceMinor === priceMinor);
    held.pending = isHeld ? { priceMinor, currency, method, ...origin } : undefined;
    // A page whose suspect price differs on every fetch would otherwise be fetched without end.
    detection.verify ||= isHeld && (!pending || pending.unconfirmed === true);
  }
  record.series[series] = held;
}

/** Makes an observation the series' latest, and logs it if it is a change. It writes into `record.series`. */
export function publish(
  { record, events }: Pick<Detection, "record" | "events">,
  series: Series,
  observation: Published,
  { source, ruleVersion, seenAt }: Origin,
): void {
  const latest = record.series[series] ?? UNSEEN;
  const point =
    "gap" in observation
      ? { priceMinor: null, gap: observation.gap, reason: observation.reason }
      : { priceMinor: observation.priceMinor, gap: null, reason: undefined, method: observation.method };
  const priceMinor = point.priceMinor ?? latest.priceMinor;
  const isChange = record.rebuilt || point.gap !== latest.gap || priceMinor !== latest.priceMinor;
  const changedAt = isChange ? pointTime(latest, seenAt) : latest.changedAt;
  record.series[series] = { priceMinor, gap: point.gap, reason: point.reason, changedAt };
  if (isChange)
    events.push({ type: "price", listingId: record.listingId, series, at: changedAt, ...point, source, ruleVersion });
}
