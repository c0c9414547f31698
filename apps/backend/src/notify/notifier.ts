// Works through one shard's two outboxes. Every job is safe to repeat: what to do is read from the alert itself.
import { MINUTE, SECOND } from "@lowtide/shared";
import { createQueueWorker } from "../runtime/queue-worker.ts";
import type { Worker } from "../runtime/worker.ts";
import { gathered } from "../storage/gathered.ts";
import type { Alert, AlertReference, NotifyJob } from "../storage/records/alerts.ts";
import type { LogEvent } from "../storage/records/log-events.ts";
import { StorageUnavailableError } from "../storage/storage.ts";
import { allFinished, type Courier, recordAnswer } from "./attempt.ts";
import { type Composed, compose } from "./compose.ts";
import { deliver } from "./deliver.ts";
import { nextRetryAt } from "./deliveries.ts";
import { alertJudge, type JudgeAlerts } from "./judge-alerts.ts";
import { enqueueAlerts } from "./outbox.ts";
import { sendNotice } from "./send-notice.ts";
import { unheardOutcome } from "./verdict.ts";

/** An alert that is not finished with, and when to look at it again. */
interface Revisit {
  alert: Alert;
  at: number | "soon";
  event?: LogEvent;
}

type Release = (weight: number) => void;

export function createNotifiers(courier: Courier): Worker[] {
  const { context, lease } = courier;
  const { storage, settings } = context;
  const sending = new Set<string>();
  const composing = new Map<string, Promise<unknown>>();

  const storeAnswers = gathered<Alert>((alerts) => recordAnswer(() => storage.tables.alerts.put(alerts)));

  /** One user's messages are composed in turn, so that two cannot take the same alert. Sending is not in turn. */
  async function composeInTurn(references: AlertReference[], judge: JudgeAlerts): Promise<Composed[]> {
    const earlier = new Set(references.map(({ userId }) => composing.get(userId)));
    const turn = Promise.allSettled(earlier).then(async () => {
      const composed = await compose(courier, { references, judge, sending });
      for (const { plan } of composed)
        for (const members of plan.messages) for (const { id } of members) sending.add(id);
      return composed;
    });
    for (const { userId } of references) composing.set(userId, turn);
    try {
      return await turn;
    } finally {
      for (const { userId } of references) if (composing.get(userId) === turn) composing.delete(userId);
    }
  }

  async function notifyUser(composed: Composed, release: Release): Promise<void> {
    const { messages } = composed.plan;
    try {
      await allFinished(messages.map((members) => deliver(courier, composed, members, storeAnswers)));
    } finally {
      for (const members of messages) for (const { id } of members) sending.delete(id);
      // A user who is done gives their room back, so that one slow endpoint does not hold that of a whole entry.
      release(composed.weight);
    }
  }

  async function revisitsOf(everyone: Composed[]): Promise<Revisit[]> {
    const inCare = everyone.flatMap(({ inCare, alerts, judged, plan }) =>
      inCare.map((id) => ({
        alert: alerts.get(id) as Alert,
        record: judged.get(id)?.record,
        wait: plan.waits.get(id),
      })),
    );
    const unread = inCare.filter(({ alert, record }) => alert.status !== "pending" && !record);
    const records = await storage.tables.watchRecords.getMany(unread.map(({ alert }) => alert));
    for (const [index, one] of unread.entries()) one.record = records[index];
    return inCare.flatMap(({ alert, record, wait }): Revisit[] => {
      const at = wait ?? nextRetryAt(alert.deliveries);
      if (alert.status === "pending") return [{ alert, at: at ?? context.now() }];
      const event = unheardOutcome(alert, record);
      if (event) return [{ alert, at: "soon", event }];
      return at === undefined ? [] : [{ alert, at }];
    });
  }

  async function handle(job: NotifyJob, wave: boolean, release: Release): Promise<void> {
    if (job.type === "notice") return sendNotice(courier, job);
    try {
      await notifyAll(job, wave, release);
    } catch (error) {
      const byUser = [...Map.groupBy(job.alerts, ({ userId }) => userId).values()];
      if (byUser.length < 2 || error instanceof StorageUnavailableError || !lease.isHeld()) throw error;
      // The fault may lie with one user's rows. In entries of their own, the others do not share it.
      await Promise.all(byUser.map((alerts) => enqueueAlerts(context, alerts, { wave, looks: job.looks })));
    }
  }

  async function notifyAll(job: NotifyJob & { type: "alerts" }, wave: boolean, release: Release): Promise<void> {
    const composed = await composeInTurn(job.alerts, alertJudge(context, { fanOut: wave && job.looks === 0 }));
    await allFinished(composed.map((one) => notifyUser(one, release)));
    const revisits = await revisitsOf(composed);
    await storage.log.append(revisits.flatMap(({ event }) => event ?? []));

    const soon = context.now() + Math.min(MINUTE, (SECOND / 4) * 2 ** job.looks);
    const byTime = Map.groupBy(revisits, ({ at }) => (at === "soon" ? at : Math.ceil(at / SECOND) * SECOND));
    await Promise.all(
      [...byTime].map(([at, group]) => {
        const lane = at === "soon" ? { dueAt: soon, looks: job.looks + 1 } : { dueAt: at, looks: 1 };
        const isRetry = group.some(({ alert }) => alert.deliveries !== undefined);
        return enqueueAlerts(
          context,
          group.map(({ alert }) => alert),
          { wave: wave || isRetry, ...lane },
        );
      }),
    );
  }

  const weigh = (job: NotifyJob): number => (job.type === "alerts" ? job.alerts.length : 1);
  return [
    createQueueWorker(context, {
      name: "alertOutbox",
      queue: storage.queues.alertOutbox,
      lease,
      handle: (job, release) => handle(job, false, release),
      weigh,
      readSize: 100,
      mostUnderWay: 5000,
    }),
    createQueueWorker(context, {
      name: "waveOutbox",
      queue: storage.queues.waveOutbox,
      lease,
      handle: (job, release) => handle(job, true, release),
      weigh,
      readSize: 20,
      // Few are under way at once, since a rebound cannot stop those that are.
      mostUnderWay: Math.ceil(1000 / storage.shardCount),
      perSecond: settings.alertRate / storage.shardCount,
    }),
  ];
}
