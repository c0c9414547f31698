// Checks the due alerts of one outbox entry, and stores what each user is to be sent before any of it is.
import type { Context } from "../runtime/context.ts";
import { count } from "../runtime/monitoring/counters.ts";
import { wholeRange } from "../storage/access.ts";
import type { User } from "../storage/records/accounts.ts";
import type { Alert, AlertReference, Mailbox } from "../storage/records/alerts.ts";
import type { Channel } from "../storage/records/channels.ts";
import { assertHeld, type Courier, openChannels } from "./attempt.ts";
import { nextRetryAt } from "./deliveries.ts";
import type { JudgeAlerts, JudgedAlert } from "./judge-alerts.ts";
import { type MessagePlan, planMessages } from "./plan-messages.ts";

/** What is known of one user's alerts. */
interface Draft {
  user: User;
  channels: Channel[];
  mailbox: Mailbox;
  /** Every alert that was read, by id, as it is now stored. */
  alerts: Map<string, Alert>;
  due: Alert[];
  judged: Map<string, JudgedAlert>;
  /** The alerts that this job must see to their end: its own, and those that it took into a digest. */
  inCare: string[];
  /** How many of the job's references are this user's. */
  weight: number;
}

export interface Composed extends Draft {
  plan: MessagePlan;
}

export interface Composing {
  references: AlertReference[];
  judge: JudgeAlerts;
  /** Alerts that this process is sending right now. They are left alone. */
  sending: ReadonlySet<string>;
}

/** Leaves out the users whose account is gone. */
export async function compose(courier: Courier, job: Composing): Promise<Composed[]> {
  const { context } = courier;
  const { tables } = context.storage;
  // Noted before reading: an alert whose sending ends during the read would be read as unsent.
  const busy = new Set(job.references.filter(({ id }) => job.sending.has(id)).map(({ id }) => id));
  const drafts = await readDrafts(context, job.references, busy);
  const inDigests = [...drafts.values()].filter(({ due }) => due.some(isInDigest));
  await Promise.all(inDigests.map((draft) => addDigestMates(context, draft, job.sending)));

  for (const one of await job.judge([...drafts.values()].flatMap(({ due }) => due))) {
    drafts.get(one.alert.userId)?.judged.set(one.alert.id, one);
  }
  const composed = [...drafts.values()].map((draft) => Object.assign(draft, { plan: planFor(draft, context.now()) }));
  const withHeld = composed.filter(({ plan, mailbox }) => plan.startsMessage && mailbox.heldFrom !== undefined);
  await Promise.all(withHeld.map((one) => addHeld(context, one, job.judge)));

  assertHeld(courier);
  const now = context.now();
  const changed = composed.flatMap(({ plan }) => plan.changed.map((alert) => restamped(alert, now)));
  const mailboxes = composed.flatMap(({ plan, mailbox }) =>
    plan.mailbox === mailbox ? [] : restamped(plan.mailbox, now),
  );
  await Promise.all([tables.alerts.put(changed), tables.mailboxes.put(mailboxes)]);
  for (const alert of changed) {
    const { alerts } = drafts.get(alert.userId) as Draft;
    if (alert.status !== alerts.get(alert.id)?.status) count("alerts", alert.status);
    alerts.set(alert.id, alert);
  }
  for (const { plan, inCare } of composed) for (const id of inCare) if (busy.has(id)) plan.waits.set(id, "soon");
  return composed;
}

/** By user id. */
async function readDrafts(
  context: Context,
  references: AlertReference[],
  busy: Set<string>,
): Promise<Map<string, Draft>> {
  const { tables } = context.storage;
  const keys = [...new Set(references.map(({ userId }) => userId))].map((userId) => ({ userId, id: userId }));
  const [users, channels, mailboxes, alerts] = await Promise.all([
    tables.users.getMany(keys),
    openChannels(context, keys),
    tables.mailboxes.getMany(keys),
    tables.alerts.getMany(references),
  ]);
  const drafts = new Map<string, Draft>();
  users.forEach((user, index) => {
    if (!user) return;
    drafts.set(user.id, {
      user,
      channels: channels[index] ?? [],
      mailbox: mailboxes[index] ?? { userId: user.id, lastMessageAt: 0, stamp: 0 },
      alerts: new Map(),
      due: [],
      judged: new Map(),
      inCare: [],
      weight: 0,
    });
  });
  const now = context.now();
  references.forEach(({ userId, id }, index) => {
    const [draft, alert] = [drafts.get(userId), alerts[index]];
    if (!draft) return;
    draft.weight += 1;
    if (!alert || draft.alerts.has(id)) return;
    draft.alerts.set(id, alert);
    draft.inCare.push(id);
    if (!busy.has(id) && isOpen(alert, now)) draft.due.push(alert);
  });
  return drafts;
}

function planFor({ user, mailbox, channels, judged }: Draft, now: number): MessagePlan {
  return planMessages({ pacing: user, mailbox, channelIds: channels.map(({ id }) => id) }, [...judged.values()], now);
}

function isInDigest({ id, message }: Alert): boolean {
  return message !== undefined && message.id !== id;
}

/** A digest that was begun goes with all its members. */
async function addDigestMates(context: Context, draft: Draft, sending: ReadonlySet<string>): Promise<void> {
  const digests = new Map(draft.due.filter(isInDigest).map(({ message }) => [message?.id, message]));
  for (const [id, span] of digests) {
    const underWay = new Set(sending);
    const isMate = (alert: Alert): boolean =>
      alert.message?.id === id && !underWay.has(alert.id) && isOpen(alert, context.now());
    for (const mate of await readOthers(context, draft, span ?? {}, isMate)) draft.due.push(mate);
  }
}

/** The alerts that were waiting for a message belong in the one that starts now. */
async function addHeld(context: Context, one: Composed, judge: JudgeAlerts): Promise<void> {
  const isWaiting = ({ status, message }: Alert): boolean => status === "pending" && !message;
  const held = await readOthers(context, one, { from: one.mailbox.heldFrom }, isWaiting);
  for (const judged of await judge(held)) one.judged.set(judged.alert.id, judged);
  one.plan = planFor(one, context.now());
  for (const { id } of held) if (!one.plan.waits.has(id)) one.inCare.push(id);
}

async function readOthers(
  { storage }: Context,
  { user, alerts }: Draft,
  { from = 0, to }: { from?: number; to?: number },
  isWanted: (alert: Alert) => boolean,
): Promise<Alert[]> {
  const range = {
    atLeast: [from],
    atMost: to ? [to] : undefined,
    sortKey: (alert: Alert) => [alert.position, alert.id],
  };
  const between = await wholeRange(storage.tables.alerts, { userId: user.id }, range);
  const found = between.filter((alert) => !alerts.has(alert.id) && isWanted(alert));
  for (const alert of found) alerts.set(alert.id, alert);
  return found;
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
