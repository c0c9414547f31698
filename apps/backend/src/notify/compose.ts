// Checks the due alerts of one outbox entry, and stores what each user is to be sent before any of it is.
import type { Context } from "../runtime/context.ts";
import { count } from "../runtime/monitoring/counters.ts";
import type { AlertReference } from "../storage/records/alerts.ts";
import { assertHeld, type Courier } from "./courier.ts";
import { type Draft, readDrafts } from "./drafts.ts";
import type { JudgeAlerts } from "./judge-alerts.ts";
import { type MessagePlan, planMessages } from "./plan-messages.ts";
import { waitingAlerts } from "./stored-alerts.ts";

export interface Composed extends Draft {
  plan: MessagePlan;
}

export interface Composing {
  references: AlertReference[];
  judge: JudgeAlerts;
  /** Alerts that this process is sending right now. They are left alone. */
  sending: ReadonlySet<string>;
}

export async function compose(courier: Courier, { references, judge, sending }: Composing): Promise<Composed[]> {
  const { context } = courier;
  const { tables } = context.storage;
  const { byUser, blocked } = await readDrafts(context, references, sending);
  const drafts = [...byUser.values()];
  for (const one of await judge(drafts.flatMap(({ due }) => due))) {
    byUser.get(one.alert.userId)?.judged.set(one.alert.id, one);
  }
  const composed = drafts.map((draft) => Object.assign(draft, { plan: planFor(draft, context.now()) }));
  const withWaiting = composed.filter(({ plan, mailbox }) => plan.startsMessage && mailbox.heldFrom !== undefined);
  await Promise.all(withWaiting.map((one) => addWaiting(context, one, judge)));

  assertHeld(courier);
  const now = context.now();
  const changed = composed.flatMap(({ plan }) => plan.changed.map((alert) => restamped(alert, now)));
  const mailboxes = composed.flatMap(({ plan, mailbox }) =>
    plan.mailbox === mailbox ? [] : restamped(plan.mailbox, now),
  );
  await Promise.all([tables.alerts.put(changed), tables.mailboxes.put(mailboxes)]);
  for (const alert of changed) {
    const { alerts } = byUser.get(alert.userId) as Draft;
    if (alert.status !== alerts.get(alert.id)?.status) count("alerts", alert.status);
    alerts.set(alert.id, alert);
  }
  for (const { plan, inCare } of composed) for (const id of inCare) if (blocked.has(id)) plan.waits.set(id, "soon");
  return composed;
}

function planFor({ user, mailbox, channels, judged }: Draft, now: number): MessagePlan {
  return planMessages({ pacing: user, mailbox, channelIds: channels.map(({ id }) => id) }, [...judged.values()], now);
}

/** The alerts that were waiting for a message belong in the one that starts now. */
async function addWaiting(context: Context, one: Composed, judge: JudgeAlerts): Promise<void> {
  const waiting = await waitingAlerts(context, one.user.id, one.mailbox.heldFrom);
  const others = waiting.filter(({ id }) => !one.alerts.has(id));
  for (const judged of await judge(others)) {
    one.alerts.set(judged.alert.id, judged.alert);
    one.judged.set(judged.alert.id, judged);
  }
  one.plan = planFor(one, context.now());
  for (const { id } of others) if (!one.plan.waits.has(id)) one.inCare.push(id);
}

/** The row with a stamp that wins over the one that was read, and over a late write by the matcher. */
function restamped<Row extends { stamp: number }>(row: Row, now: number): Row {
  return { ...row, stamp: Math.max(row.stamp + 1, now * 1000) };
}
