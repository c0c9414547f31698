// "Why was I not told?": where a watch stands, and what led there, in plain words.
import { formatMoney } from "@lowtide/shared";
import { staleSince } from "../detect/staleness.ts";
import type { Point } from "../history/standing.ts";
import { againTarget } from "../match/targets.ts";
import { reachedNoChannel } from "../notify/deliveries.ts";
import type { Alert, Delivery, WithdrawalReason } from "../storage/records/alerts.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import type { Watch } from "../storage/records/watches.ts";

export interface WatchFacts {
  watch: Watch;
  record: WatchRecord | undefined;
  latest: LatestRecord;
  points: Point[];
  /** This watch's alerts, newest first. */
  alerts: Alert[];
  /** It is ARMED, but only by a reading that is now retracted, so its next alert would not be sent. */
  wouldRepeat: boolean;
  channelNames: Map<string, string>;
  locale: string | undefined;
  now: number;
}

export interface WatchHappening {
  at: number;
  kind: "watch" | "check" | "decision" | "delivery";
  text: string;
}

const WITHDRAWALS: Record<WithdrawalReason, string> = {
  paused: "the watch was paused",
  deleted: "the watch was deleted",
  out_of_stock: "it sold out",
  no_offer: "the shop stopped offering it",
  not_met: "the price or the target changed",
  already_told: "you had been told already, and only a reading since struck out made it look new",
};

const GAPS = {
  out_of_stock: "It went out of stock.",
  no_offer: "The shop had no offer.",
  unchecked: "Checks stopped getting through.",
};

function money({ latest, locale }: WatchFacts, minor: number, currency = latest.currency): string {
  return currency ? formatMoney(minor, currency, locale) : "your target";
}

/** The one reason that matters now. */
export function standingOf(facts: WatchFacts): string {
  const { watch, record, latest, alerts, now } = facts;
  const offer = latest.series[watch.series];
  if (watch.boughtAt) return "You marked this as bought, so it sends nothing.";
  if (watch.awaited?.problem) return `Its imported target cannot be used. ${watch.awaited.problem} Set a new one.`;
  if (watch.snoozedUntil) return "This watch is snoozed, so it sends nothing until the snooze ends.";
  if (watch.paused)
    return `This watch ${(watch.endsAt ?? now + 1) <= now ? "has ended" : "is paused"}, so it sends nothing.`;
  if (!record || record.version < watch.version) return "Your last change is still being taken up.";
  if (offer?.pending) {
    const seen = money(facts, offer.pending.priceMinor, offer.pending.currency);
    return `The shop showed ${seen}, but nothing has confirmed it yet. Lowtide alerts only on a confirmed price.`;
  }
  if (latest.checkedAt === null || staleSince(latest, watch.series, now) !== undefined) {
    return `Lowtide has no current price, so it cannot alert. ${latest.failure?.detail ?? "A check is on its way."}`;
  }
  if (alerts[0]?.status === "pending") {
    const failure = Object.values(alerts[0].deliveries ?? {}).find(({ detail }) => detail)?.detail;
    if (failure) return `An alert is ready, but no channel has taken it yet. ${failure}`;
    return "An alert is on its way. Your digest, summary, quiet hours or daily limit may be holding it.";
  }
  if (record.state === "MET" || facts.wouldRepeat) return whyMet(facts, record);
  if (record.kind === "restock") return "You will be told when it can be bought again.";
  if (offer?.gap === "out_of_stock")
    return "It is out of stock. The watch is judged again as soon as there is a price.";
  if (!offer || offer.gap || offer.priceMinor === null || record.targetMinor === null) {
    return `The shop has no ${watch.series} offer now. The watch is judged as soon as there is a price.`;
  }
  return `The price is ${money(facts, offer.priceMinor)}. You will be told at ${money(facts, record.targetMinor)} or less.`;
}

function whyMet(facts: WatchFacts, record: WatchRecord): string {
  const again = againTarget(record);
  const further = again === undefined ? "" : `, or falls further to ${money(facts, again)}`;
  if (record.targetMinor === null)
    return `It is in stock. You will be told after it sells out and comes back${further}.`;
  const rearmsOver = money(facts, Math.floor((record.targetMinor * 102) / 100));
  const [newest] = facts.alerts;
  const told =
    newest && reachedNoChannel(newest)
      ? "This drop is in your inbox only, since no channel took it."
      : "You have been told of this drop.";
  return `${told} The next alert comes after the price goes over ${rearmsOver} and falls again${further}.`;
}

/** Newest first. */
export function happeningsOf(facts: WatchFacts): WatchHappening[] {
  const { watch, latest, points, alerts } = facts;
  const all: WatchHappening[] = points.map((point) => ({
    at: point.at,
    kind: "check",
    text: describePoint(facts, point),
  }));
  all.push({ at: watch.createdAt, kind: "watch", text: "You started watching." });
  if (watch.version > 1 && watch.changedAt)
    all.push({ at: watch.changedAt, kind: "watch", text: "The watch was last changed." });
  if (latest.checkedAt !== null && latest.checkedAt > (points.at(-1)?.at ?? 0)) {
    all.push({ at: latest.checkedAt, kind: "check", text: "The last good check found no new price." });
  }
  if (latest.failure)
    all.push({ at: latest.fetchedAt, kind: "check", text: `The last check failed. ${latest.failure.detail}` });
  all.push(...alerts.toReversed().flatMap((alert) => describeAlert(facts, alert)));
  return all.sort((one, other) => one.at - other.at).reverse();
}

function describePoint(facts: WatchFacts, { at, priceMinor, gap, reason }: Point): string {
  if (priceMinor === null) return [GAPS[gap ?? "unchecked"], reason].filter(Boolean).join(" ");
  const { watch } = facts;
  // Only a target that was in force at the time says anything of a price.
  const target = at >= (watch.changedAt ?? 0) ? watch.targetMinor : undefined;
  const distance =
    target !== undefined && priceMinor > target ? `, ${money(facts, priceMinor - target)} over your target` : "";
  return `The price was ${money(facts, priceMinor)}${distance}.`;
}

function describeAlert(facts: WatchFacts, alert: Alert): WatchHappening[] {
  const at = Math.floor(alert.position / 1000);
  const ending = alert.withdrawnFor ? ` It was not sent: ${WITHDRAWALS[alert.withdrawnFor]}.` : "";
  const decision: WatchHappening = {
    at,
    kind: "decision",
    text: `${money(facts, alert.priceMinor)} made an alert.${ending}`,
  };
  const deliveries = Object.entries(alert.deliveries ?? {}).map(([id, delivery]): WatchHappening => {
    return {
      at: delivery.at,
      kind: "delivery",
      text: describeDelivery(facts.channelNames.get(id) ?? "A removed channel", delivery),
    };
  });
  if (alert.sentAt && deliveries.length === 0) {
    deliveries.push({
      at: alert.sentAt,
      kind: "delivery",
      text: "It went to your inbox only, since you had no channel.",
    });
  }
  return [decision, ...deliveries];
}

function describeDelivery(channel: string, { status, detail = "" }: Delivery): string {
  if (status === "accepted") return `${channel} took the message.`;
  return `${channel} ${status === "retrying" ? "has not taken it yet, and will be tried again" : "did not take it"}. ${detail}`.trim();
}
