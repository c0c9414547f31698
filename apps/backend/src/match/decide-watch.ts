// What an event about one watch means for it.
import type { LogEntry, SentEvent, SingleWatchEvent, WatchEvent } from "../storage/records/log-events.ts";
import type { Decision, SeriesState, WatchRecord } from "../storage/records/matching.ts";
import type { Carried } from "../storage/records/watches.ts";
import { subFor } from "./index-rows.ts";
import { alertId, judge, type Market, rearmed } from "./judge.ts";
import { targetBelow } from "./targets.ts";

const EARLIER_PRICES_KEPT = 10;

/** Undefined when the event has been applied before, or has been overtaken. */
export function decideWatch(
  before: WatchRecord | undefined,
  { event, position }: LogEntry<SingleWatchEvent>,
  state: SeriesState,
): Decision | undefined {
  const changed = applyEvent(before, event, state);
  if (!changed) return undefined;
  const decision: Decision = { before, ...judge({ ...changed, stamp: position }, state, position) };
  const { userId, watchId, epoch, firedAt, againPercent } = decision.after;
  // Its alert may have gone out when no one needed to hear back. The notifier will say so now.
  if (againPercent && !before?.againPercent && firedAt !== undefined && !decision.alert) {
    decision.revisit = { userId, position: firedAt, id: alertId(watchId, epoch) };
  }
  return decision;
}

function applyEvent(
  record: WatchRecord | undefined,
  event: SingleWatchEvent,
  state: SeriesState,
): WatchRecord | undefined {
  if (event.type === "watch") {
    if (!record) return created(event, subFor(event.userId, state.indexed));
    return event.version > record.version ? edited(record, event, state) : undefined;
  }
  if (!record) return undefined;
  return event.type === "sent" ? told(record, event) : withdrawn(record, event.epoch);
}

function created(event: WatchEvent, sub: number): WatchRecord {
  const { userId, watchId, listingId, series, version, active, kind, percent, againPercent } = event;
  const targetMinor = kind === "under" ? (event.targetMinor ?? null) : null;
  const state = targetMinor === null ? "PENDING" : "ARMED";
  const terms = { version, active, kind, targetMinor, percent, againPercent };
  const record: WatchRecord = { userId, watchId, listingId, series, sub, ...terms, state, epoch: 0, stamp: 0 };
  if (event.awaitsCurrency) return { ...record, awaitsCurrency: true };
  return event.carried ? carriedOver(record, event.carried) : record;
}

function carriedOver(record: WatchRecord, { state, targetMinor, baseMinor, toldMinor }: Carried): WatchRecord {
  const again = toldMinor === undefined ? undefined : { toldMinor, fired: false };
  return { ...record, state, targetMinor: record.targetMinor ?? targetMinor ?? null, baseMinor, again };
}

function edited(before: WatchRecord, event: WatchEvent, market: SeriesState): WatchRecord {
  // A paused watch is in no index, so it was not asked whether its target rests on a price that has since gone.
  const missedBaselines = !before.active && before.kind !== "under" && before.stamp < (market.baselinesAt ?? 0);
  const isRebased = missedBaselines || (event.rebasedVersion ?? 0) > before.version;
  if (before.awaitsCurrency || event.kind !== before.kind || event.series !== before.series || isRebased) {
    // The old epoch's alerts must not move the new target.
    const sub = event.series === before.series ? before.sub : subFor(event.userId, market.indexed);
    return { ...created(event, sub), epoch: before.epoch + 1, toldEpoch: before.epoch };
  }
  const { version, active, percent, againPercent } = event;
  const after = { ...before, version, active, percent, againPercent, targetMinor: editedTarget(before, event) };
  if (after.targetMinor !== before.targetMinor) after.roseAt = undefined;
  // The next epoch closes any alert that is still queued.
  if (!active) return before.active ? { ...after, epoch: after.epoch + 1 } : after;
  if (!before.active || event.resumedVersion > before.version) return resumed(after, market);
  const noLongerMet = after.targetMinor !== before.targetMinor && (market.priceMinor ?? 0) > (after.targetMinor ?? 0);
  return before.state === "MET" && noLongerMet ? rearmed(after) : after;
}

function editedTarget(before: WatchRecord, event: WatchEvent): number | null {
  if (event.kind === "under") return event.targetMinor ?? null;
  return before.baseMinor === undefined ? before.targetMinor : targetBelow(before.baseMinor, event.percent);
}

function resumed(record: WatchRecord, market: Market): WatchRecord {
  const neverSoldOut = record.kind === "restock" && record.state === "MET" && record.firedAt === undefined;
  if (record.state === "PENDING" || neverSoldOut) return { ...rearmed(record), state: "PENDING" };
  if (record.kind !== "lowest" || record.targetMinor === null) return rearmed(record);
  // Lows that passed during the pause still count as lows.
  return { ...rearmed(record), targetMinor: Math.min(record.targetMinor, market.lowMinor ?? record.targetMinor) };
}

function withdrawn(record: WatchRecord, epoch: number): WatchRecord | undefined {
  if (record.epoch !== epoch || record.state !== "MET") return undefined;
  if (!record.again?.fired) return rearmed(record);
  const firedAt = record.again.firedAt ?? record.firedAt;
  return { ...record, epoch: epoch + 1, firedAt, again: { ...record.again, fired: false } };
}

function told(before: WatchRecord, { epoch, priceMinor }: SentEvent): WatchRecord | undefined {
  if ((before.toldEpoch ?? -1) >= epoch) return undefined;
  const record = { ...before, toldEpoch: epoch };
  const isNewest = record.epoch === epoch && record.state === "MET";
  if (record.kind !== "lowest") {
    const again = { toldMinor: priceMinor, fired: false, firedAt: record.firedAt, earlier: earlierPrices(record) };
    return isNewest ? { ...record, epoch: epoch + 1, again } : record;
  }
  const next = targetBelow(priceMinor, record.againPercent);
  const targetMinor = Math.min(record.targetMinor ?? next, next);
  return { ...(isNewest ? rearmed(record) : record), targetMinor, roseAt: undefined };
}

function earlierPrices({ kind, again }: WatchRecord): number[] | undefined {
  return kind === "restock" && again
    ? [...(again.earlier ?? []), again.toldMinor].slice(-EARLIER_PRICES_KEPT)
    : undefined;
}
