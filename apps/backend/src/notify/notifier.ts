// Works through one shard's two outboxes. Every job is safe to repeat: what to do is read from the alert itself.
import { MINUTE, SECOND } from "@lowtide/shared";
import { createQueueWorker } from "../runtime/queue-worker.ts";
import type { Worker } from "../runtime/worker.ts";
import type { Alert, AlertReference, NotifyJob } from "../storage/records/alerts.ts";
import type { LogEvent } from "../storage/records/log-events.ts";
import { allFinished, type Courier } from "./attempt.ts";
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

export function createNotifiers(courier: Courier): Worker[] {
  const { context, lease } = courier;
  const { storage, settings } = context;
  const sending = new Set<string>();
  const composing = new Map<string, Promise<unknown>>();

  /** One user's messages are composed in turn, so that two cannot take the same alert. Sending is not in turn. */
  async function composeInTurn(
    userId: string,
    references: AlertReference[],
    judge: JudgeAlerts,
  ): Promise<Composed | undefined> {
    const start = async (): Promise<Composed | undefined> => {
      const composed = await compose(courier, { userId, references, judge, sending });
      for (const id of composed?.messages.flat() ?? []) sending.add(id);
      return composed;
    };
    const turn = composing.get(userId)?.then(start, start) ?? start();
    composing.set(userId, turn);
    try {
      return await turn;
    } finally {
      if (composing.get(userId) === turn) composing.delete(userId);
    }
  }

  async function notifyUser(userId: string, references: AlertReference[], judge: JudgeAlerts): Promise<Revisit[]> {
    const composed = await composeInTurn(userId, references, judge);
    if (!composed) return [];
    try {
      await allFinished(composed.messages.map((members) => deliver(courier, composed, members)));
    } finally {
      for (const id of composed.messages.flat()) sending.delete(id);
    }
    return (await Promise.all(composed.inCare.map((id) => revisitOf(composed, id)))).flat();
  }

  async function revisitOf({ alerts, judged, waits }: Composed, id: string): Promise<Revisit[]> {
    const alert = alerts.get(id) as Alert;
    const at = waits.get(id) ?? nextRetryAt(alert.deliveries);
    if (alert.status === "pending") return [{ alert, at: at ?? context.now() }];
    const event = unheardOutcome(alert, judged.get(id)?.record ?? (await storage.tables.watchRecords.get(alert)));
    if (event) return [{ alert, at: "soon", event }];
    return at === undefined ? [] : [{ alert, at }];
  }

  async function handle(job: NotifyJob, wave: boolean, release: (weight: number) => void): Promise<void> {
    if (job.type === "notice") return sendNotice(courier, job);
    const judge = alertJudge(context, { fanOut: wave && job.looks === 0 });
    const byUser = [...Map.groupBy(job.alerts, ({ userId }) => userId)];
    // A user who is done gives their room back, so that one slow endpoint does not hold that of a whole entry.
    const notified = byUser.map(([userId, references]) =>
      notifyUser(userId, references, judge).finally(() => release(references.length)),
    );
    const revisits = (await allFinished(notified)).flat();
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
