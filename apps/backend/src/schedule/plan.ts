// When a listing is checked next.
import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import type { Detection } from "../detect/detect.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { FailureReason } from "../storage/records/listings.ts";

export const SHORTEST_INTERVAL = 2 * MINUTE;
export const LONGEST_INTERVAL = DAY;
export const FAILURES_BEFORE_PARKING = 5;

/** Takes a request's time below zero, and so ahead of every ordinary check. */
const PRIORITY_OFFSET = 2 ** 44;

const OWN_FAULTS = new Set<FailureReason>(["gone", "unreadable", "disallowed", "mismatch"]);

export function intervalOf(record: LatestRecord): number {
  return Object.values(record.demand).some(({ watches }) => watches > 0) ? HOUR : LONGEST_INTERVAL;
}

export function staleAfter(record: LatestRecord, checkedAt: number): number {
  return checkedAt + Math.max(HOUR, 3 * intervalOf(record));
}

export function placeInQueue({ requestedAt, nextCheckAt }: LatestRecord): number {
  return requestedAt === undefined ? nextCheckAt : requestedAt - PRIORITY_OFFSET;
}

export function isParked({ failure }: LatestRecord): boolean {
  return failure !== undefined && failure.count >= FAILURES_BEFORE_PARKING;
}

/** The record after a check, with its next one planned. `chance` is a draw from 0 to 1, for jitter. */
export function planNextCheck({ record, failure, verify }: Detection, now: number, chance: number): LatestRecord {
  // A request made during the fetch may be about a change that the fetch missed.
  const isStillWanted = failure?.reason === "throttled" || (record.requestedAt ?? 0) > record.fetchedAt;
  const requestedAt = verify ? now : isStillWanted ? record.requestedAt : undefined;
  const after = (interval: number): number =>
    now + Math.round(Math.max(SHORTEST_INTERVAL, Math.min(LONGEST_INTERVAL, interval) * (1 - 0.2 * chance)));
  if (!failure) {
    const staleAt = staleAfter(record, record.fetchedAt);
    return { ...record, requestedAt, failure: undefined, staleAt, nextCheckAt: after(intervalOf(record)) };
  }
  const isOwn = OWN_FAULTS.has(failure.reason);
  const count = (record.failure?.count ?? 0) + Number(isOwn);
  const failed = { ...record, requestedAt, failure: { reason: failure.reason, detail: failure.detail, count } };
  if (isOwn)
    return { ...failed, nextCheckAt: after(isParked(failed) ? LONGEST_INTERVAL : 5 * MINUTE * 4 ** (count - 1)) };
  return { ...failed, nextCheckAt: failure.reason === "throttled" ? record.nextCheckAt : after(SHORTEST_INTERVAL) };
}
