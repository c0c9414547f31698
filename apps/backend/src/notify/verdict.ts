// The check just before sending: is this alert still true?
import { isVouchedFor } from "../detect/staleness.ts";
import { firingTarget, targetMoves } from "../match/targets.ts";
import { isParked } from "../schedule/value.ts";
import type { Alert, WithdrawalReason } from "../storage/records/alerts.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { SingleWatchEvent } from "../storage/records/log-events.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import type { Watch } from "../storage/records/watches.ts";
import { isTold } from "./repeats.ts";

export interface Evidence {
  alert: Alert;
  watch: Watch | undefined;
  record: WatchRecord | undefined;
  latest: LatestRecord;
  /** The time of the last price event that the matcher has taken up. */
  matchedUpTo: number;
  /** The earlier alert that this one would only repeat. */
  repeated?: Alert;
}

export type Verdict =
  | { action: "send"; priceMinor: number; targetMinor: number | null }
  /** `stale` needs a check; `behind` passes as soon as the matcher catches up. */
  | { action: "hold"; cause: "stale" | "behind" }
  | { action: "withdraw"; reason: WithdrawalReason; toldMinor?: number };

const BEHIND: Verdict = { action: "hold", cause: "behind" };

export function verdictOn({ alert, watch, record, latest, matchedUpTo, repeated }: Evidence, now: number): Verdict {
  if (!watch) return { action: "withdraw", reason: "deleted" };
  // A withdrawal that reached the matcher before its cause would re-arm the watch and fire it again.
  if (!record || record.version < watch.version || record.epoch < alert.epoch) return BEHIND;
  if (watch.deleted) return { action: "withdraw", reason: "deleted" };
  if (watch.paused) return { action: "withdraw", reason: "paused" };
  if (watch.endsAt !== undefined && watch.endsAt <= now) return BEHIND;

  const isUnsent = alert.status === "pending";
  if (isUnsent && record.epoch > alert.epoch) return { action: "withdraw", reason: "not_met" };
  if (isUnsent && repeated) return { action: "withdraw", reason: "already_told", toldMinor: repeated.toldMinor };
  const offer = latest.series[alert.series];
  // No check will end this hold. The matcher must have the gap first, or it would fire the watch again.
  const isGone = isParked(latest) && latest.failure?.reason === "gone" && offer?.gap === "unchecked";
  if (isGone && offer.changedAt <= matchedUpTo) return { action: "withdraw", reason: "no_offer" };
  if (!offer || offer.priceMinor === null || offer.gap === "unchecked" || !isVouchedFor(latest, alert.series, now)) {
    return { action: "hold", cause: "stale" };
  }
  if (offer.changedAt > matchedUpTo) return BEHIND;
  if (offer.gap !== null) return { action: "withdraw", reason: offer.gap };
  // Once it is sent the watch's target may have moved on, and the channels still waiting need the one it was sent at.
  const target = isUnsent ? firingTarget(record) : alert.targetMinor;
  if (target !== null && offer.priceMinor > target) return { action: "withdraw", reason: "not_met" };
  return { action: "send", priceMinor: offer.priceMinor, targetMinor: target };
}

/** What the matcher has yet to hear about how an alert ended. It is published until the record shows it. */
export function unheardOutcome(alert: Alert, record: WatchRecord | undefined): SingleWatchEvent | undefined {
  const { listingId, series, userId, watchId, epoch, status } = alert;
  const about = { listingId, series, userId, watchId, epoch };
  if (!record) return undefined;
  if (!isTold(alert))
    return status === "withdrawn" && record.epoch === epoch ? { type: "withdrawn", ...about } : undefined;
  if (!targetMoves(record) || (record.toldEpoch ?? -1) >= epoch) return undefined;
  return { type: "sent", ...about, priceMinor: alert.toldMinor ?? alert.priceMinor };
}
