// Decides, for one user's alerts, which are withdrawn, which wait, and which go out together.
import { derivedId } from "../runtime/ids.ts";
import type { MessagePacing } from "../storage/records/accounts.ts";
import type { Alert, Mailbox } from "../storage/records/alerts.ts";
import type { Watch } from "../storage/records/watches.ts";
import { allEnded, forChannels, nextRetryAt } from "./deliveries.ts";
import { afterMessage, afterQuietHours, nextMessageAt } from "./pacing.ts";
import type { Verdict } from "./verdict.ts";

export interface Judged {
  alert: Alert;
  watch: Watch | undefined;
  verdict: Verdict;
}

export interface Recipient {
  pacing: MessagePacing;
  mailbox: Mailbox;
  channelIds: string[];
}

export interface MessagePlan {
  /** Alerts as they must be stored before anything is sent. */
  changed: Alert[];
  /** Each message's members. */
  messages: Alert[][];
  /** By alert id: when to look again, or `soon` for one that is held. */
  waits: Map<string, number | "soon">;
  mailbox: Mailbox;
  /** A new message is being made, so the alerts that were waiting for one belong in it. */
  startsMessage: boolean;
}

const ENDED_FIRST = "The offer or the watch ended before this channel took the message.";

export function planMessages({ pacing, mailbox, channelIds }: Recipient, judged: Judged[], now: number): MessagePlan {
  const plan: MessagePlan = { changed: [], messages: [], waits: new Map(), mailbox, startsMessage: false };
  const fresh: Alert[] = [];
  const deferred: Alert[] = [];
  const begun: Alert[] = [];
  const postponed = new Set<string | undefined>();

  for (const { alert, watch, verdict } of judged) {
    if (verdict.action === "withdraw") {
      const { reason: withdrawnFor, toldMinor } = verdict;
      const ending = alert.status === "pending" && ({ status: "withdrawn", withdrawnFor, toldMinor } as const);
      plan.changed.push({ ...alert, ...ending, deliveries: allEnded(alert.deliveries, ENDED_FIRST) });
    } else if (verdict.action === "hold") {
      plan.waits.set(alert.id, "soon");
      // A receiver drops a second message with the same id, so a member either leaves its digest or holds it back.
      if (alert.status === "sent") postponed.add(alert.message?.id);
      else if (alert.message && alert.message.id !== alert.id) plan.changed.push({ ...alert, message: undefined });
    } else {
      const deliveries = forChannels(alert.deliveries, channelsFor(alert, watch, channelIds), now);
      const addressed = { ...alert, deliveries, targetMinor: verdict.targetMinor };
      if (nextRetryAt(deliveries) === undefined) {
        plan.changed.push(asSent(addressed, verdict.priceMinor, now));
      } else if (alert.message) {
        begun.push(addressed);
      } else if ((watch?.tellAfter ?? 0) > now) {
        plan.waits.set(alert.id, watch?.tellAfter ?? now);
        deferred.push(alert);
      } else {
        fresh.push(addressed);
      }
    }
  }

  const retryAt = begun.length > 0 ? afterQuietHours(pacing, now) : now;
  for (const [id, members] of Map.groupBy(begun, ({ message }) => message?.id)) {
    if (retryAt > now || postponed.has(id)) {
      for (const alert of members) plan.waits.set(alert.id, retryAt > now ? retryAt : "soon");
    } else {
      plan.changed.push(...members);
      plan.messages.push(members);
    }
  }
  planFresh(plan, pacing, { fresh, deferred, now });
  return plan;
}

/** With no channel left to try, the inbox is the channel. */
export function asSent(alert: Alert, priceMinor: number, now: number): Alert {
  return alert.status === "sent" ? alert : { ...alert, status: "sent", sentAt: now, toldMinor: priceMinor };
}

function channelsFor(alert: Alert, watch: Watch | undefined, channelIds: string[]): string[] {
  if (alert.status === "sent") return channelIds.filter((id) => alert.deliveries?.[id]);
  const named = channelIds.filter((id) => watch?.channelIds?.includes(id));
  // If every channel that the watch names is gone, the others are better than silence.
  return named.length > 0 ? named : channelIds;
}

function planFresh(
  plan: MessagePlan,
  pacing: MessagePacing,
  { fresh, deferred, now }: { fresh: Alert[]; deferred: Alert[]; now: number },
): void {
  const { heldFrom } = plan.mailbox;
  const waitingSince = Math.floor(oldest(fresh) / 1000);
  const sendAt = fresh.length > 0 ? nextMessageAt(pacing, plan.mailbox, { waitingSince, now }) : undefined;
  if (sendAt === undefined || sendAt > now) {
    for (const { id } of fresh) plan.waits.set(id, sendAt ?? now);
    const from = oldest([...fresh, ...deferred]);
    if (from < (heldFrom ?? Number.POSITIVE_INFINITY)) plan.mailbox = { ...plan.mailbox, heldFrom: from };
    return;
  }
  const isDigest = pacing.digestSeconds > 0 || (pacing.dailyCap ?? pacing.summary ?? heldFrom) !== undefined;
  for (const members of isDigest ? [fresh] : fresh.map((alert) => [alert])) {
    const message = messageOf(members);
    const fixed = members.map((alert) => ({ ...alert, message }));
    plan.changed.push(...fixed);
    plan.messages.push(fixed);
  }
  plan.startsMessage = true;
  plan.mailbox = {
    ...afterMessage(pacing, plan.mailbox, now),
    heldFrom: deferred.length > 0 ? oldest(deferred) : undefined,
  };
}

function messageOf(members: Alert[]): Alert["message"] {
  const ids = members.map(({ id }) => id).sort();
  const to = members.reduce((latest, { position }) => Math.max(latest, position), 0);
  return { id: ids.length === 1 ? ids.join() : derivedId("digest", ids.join()), from: oldest(members), to };
}

function oldest(alerts: Alert[]): number {
  return alerts.reduce((earliest, { position }) => Math.min(earliest, position), Number.POSITIVE_INFINITY);
}
