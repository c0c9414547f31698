// Reads, for the users of one outbox entry, the alerts that are due and all that must go with them.
import type { Context } from "../runtime/context.ts";
import type { User } from "../storage/records/accounts.ts";
import type { Alert, AlertReference, Mailbox } from "../storage/records/alerts.ts";
import type { Channel } from "../storage/records/channels.ts";
import { openChannels } from "./channels/manage-channels.ts";
import { nextRetryAt } from "./deliveries.ts";
import type { JudgedAlert } from "./judge-alerts.ts";
import { alertsBetween } from "./stored-alerts.ts";

/** What is known of one user's alerts. */
export interface Draft {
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

export interface Drafts {
  /** Leaves out the users whose account is gone. */
  byUser: Map<string, Draft>;
  /** The alerts that must wait for a send that is under way. */
  blocked: Set<string>;
}

/** `sending` holds the alerts that this process is sending right now. */
export async function readDrafts(
  context: Context,
  references: AlertReference[],
  sending: ReadonlySet<string>,
): Promise<Drafts> {
  // Noted before each read: an alert whose sending ends during the read would be read as unsent.
  const blocked = new Set(references.filter(({ id }) => sending.has(id)).map(({ id }) => id));
  const byUser = await readOwn(context, references, blocked);
  const inDigests = [...byUser.values()].filter(({ due }) => due.some(isInDigest));
  await Promise.all(inDigests.map((draft) => completeDigests(context, draft)));
  return { byUser, blocked };
}

async function readOwn(
  context: Context,
  references: AlertReference[],
  blocked: Set<string>,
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
    if (!blocked.has(id) && needsWork(alert, now)) draft.due.push(alert);
  });
  return drafts;
}

/**
 * A receiver drops a second message with the same id, so one job has all of a digest's unfinished members.
 * Hence, if one of them is not being sent, none is.
 */
async function completeDigests(context: Context, draft: Draft): Promise<void> {
  const digests = new Map(draft.due.filter(isInDigest).map(({ message }) => [message.id, message]));
  draft.due = draft.due.filter((alert) => !isInDigest(alert));
  for (const digest of digests.values()) {
    const between = await alertsBetween(context, draft.user.id, digest);
    const members = between.filter(
      (alert) => alert.message?.id === digest.id && needsWork(alert, Number.POSITIVE_INFINITY),
    );
    for (const member of members) {
      draft.alerts.set(member.id, member);
      draft.due.push(member);
    }
  }
}

function isInDigest(alert: Alert): alert is Alert & Required<Pick<Alert, "message">> {
  return alert.message !== undefined && alert.message.id !== alert.id;
}

function needsWork({ status, message, deliveries }: Alert, by: number): boolean {
  const retryAt = nextRetryAt(deliveries);
  if (status === "pending" && (!message || retryAt === undefined)) return true;
  return retryAt !== undefined && retryAt <= by;
}
