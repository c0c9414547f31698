// Checks one user's due alerts, and stores what is to be sent before any of it is.
import { count } from "../runtime/monitoring/counters.ts";
import { wholeRange } from "../storage/access.ts";
import type { User } from "../storage/records/accounts.ts";
import type { Alert, AlertReference } from "../storage/records/alerts.ts";
import type { Channel } from "../storage/records/channels.ts";
import { assertHeld, type Courier, openChannels } from "./attempt.ts";
import { nextRetryAt } from "./deliveries.ts";
import type { JudgeAlerts, JudgedAlert } from "./judge-alerts.ts";
import { type MessagePlan, planMessages } from "./plan-messages.ts";

export interface Composed {
  user: User;
  channels: Channel[];
  /** Every alert that was read, by id, as it is now stored. */
  alerts: Map<string, Alert>;
  judged: Map<string, JudgedAlert>;
  /** The ids of each message's members. */
  messages: string[][];
  waits: MessagePlan["waits"];
  /** The alerts that this job must see to their end: its own, and those that it took into a digest. */
  inCare: string[];
}

export interface Composing {
  userId: string;
  references: AlertReference[];
  judge: JudgeAlerts;
  /** Alerts that this process is sending right now. They are left alone. */
  sending: ReadonlySet<string>;
}

/** Undefined when the account is gone. */
export async function compose(courier: Courier, job: Composing): Promise<Composed | undefined> {
  const { context } = courier;
  const { tables } = context.storage;
  const { userId, references, judge } = job;
  // Noted before reading: an alert whose sending ends during the read would be read as unsent.
  const busy = new Set(references.filter(({ id }) => job.sending.has(id)).map(({ id }) => id));
  const [user, channels, stored, own] = await Promise.all([
    tables.users.get({ id: userId }),
    openChannels(context, userId),
    tables.mailboxes.get({ userId }),
    tables.alerts.getMany(references),
  ]);
  if (!user) return undefined;
  const alerts = new Map(own.flatMap((alert) => (alert ? [[alert.id, alert] as const] : [])));
  const inCare = [...alerts.keys()];
  const due = [...alerts.values()].filter((alert) => !busy.has(alert.id) && isOpen(alert, context.now()));

  async function others(from: number, to: number | undefined, wanted: (alert: Alert) => boolean): Promise<Alert[]> {
    const range = {
      atLeast: [from],
      atMost: to ? [to] : undefined,
      sortKey: (alert: Alert) => [alert.position, alert.id],
    };
    const found = (await wholeRange(tables.alerts, { userId }, range)).filter(
      (alert) => !alerts.has(alert.id) && wanted(alert),
    );
    for (const alert of found) alerts.set(alert.id, alert);
    return found;
  }

  const digests = new Map(
    due.flatMap(({ id, message }) => (message && message.id !== id ? [[message.id, message] as const] : [])),
  );
  for (const { id, from, to } of digests.values()) {
    const underWay = new Set(job.sending);
    const isMate = (alert: Alert): boolean =>
      alert.message?.id === id && !underWay.has(alert.id) && isOpen(alert, context.now());
    for (const mate of await others(from, to, isMate)) due.push(mate);
  }

  const mailbox = stored ?? { userId, lastMessageAt: 0, stamp: 0 };
  const recipient = { pacing: user, mailbox, channelIds: channels.map(({ id }) => id) };
  let judged = await judge(due);
  let plan = planMessages(recipient, judged, context.now());
  if (plan.startsMessage && mailbox.heldFrom !== undefined) {
    const held = await others(mailbox.heldFrom, undefined, ({ status, message }) => status === "pending" && !message);
    judged = judged.concat(await judge(held));
    plan = planMessages(recipient, judged, context.now());
    for (const { id } of held) if (!plan.waits.has(id)) inCare.push(id);
  }

  assertHeld(courier);
  const changed = plan.changed.map((alert) => restamped(alert, context.now()));
  const mailboxes = plan.mailbox === mailbox ? [] : [restamped(plan.mailbox, context.now())];
  await Promise.all([tables.alerts.put(changed), tables.mailboxes.put(mailboxes)]);
  for (const alert of changed) {
    if (alert.status !== alerts.get(alert.id)?.status) count("alerts", alert.status);
    alerts.set(alert.id, alert);
  }
  for (const id of busy) plan.waits.set(id, "soon");
  const messages = plan.messages.map((members) => members.map(({ id }) => id));
  const judgedById = new Map(judged.map((one) => [one.alert.id, one]));
  return { user, channels, alerts, judged: judgedById, messages, waits: plan.waits, inCare };
}

function isOpen({ status, message, deliveries }: Alert, now: number): boolean {
  const retryAt = nextRetryAt(deliveries);
  if (status === "pending" && (!message || retryAt === undefined)) return true;
  return retryAt !== undefined && retryAt <= now;
}

/** The row with a stamp that wins over the one that was read, and over a late write by the matcher. */
function restamped<Row extends { stamp: number }>(row: Row, now: number): Row {
  return { ...row, stamp: Math.max(row.stamp + 1, now * 1000) };
}
