// Works through one shard's two outboxes. Every job is safe to repeat: what to do is read from the alert itself.
import { createQueueWorker } from "../runtime/queue-worker.ts";
import type { Worker } from "../runtime/worker.ts";
import { gathered } from "../storage/gathered.ts";
import type { Alert, NotifyJob } from "../storage/records/alerts.ts";
import { StorageUnavailableError } from "../storage/storage.ts";
import { allFinished, endsSoon, recordAnswer } from "./attempt.ts";
import { type Composed, compose } from "./compose.ts";
import type { Courier } from "./courier.ts";
import { deliver } from "./deliver.ts";
import { followUp } from "./follow-up.ts";
import { alertJudge } from "./judge-alerts.ts";
import { enqueueAlerts } from "./outbox.ts";
import { sendNotice } from "./send-notice.ts";
import { createTurns } from "./turns.ts";

type AlertsJob = NotifyJob & { type: "alerts" };
type Release = (weight: number) => void;

export function createNotifiers(courier: Courier): Worker[] {
  const { context, lease } = courier;
  const { storage, settings } = context;
  const sending = new Set<string>();
  const inUsersTurn = createTurns();
  const inNoticesTurn = createTurns();
  const storeAnswers = gathered<Alert>((alerts) => recordAnswer(context, () => storage.tables.alerts.put(alerts)));

  /** One user's messages are composed in turn, so that two cannot take the same alert. Sending is not in turn. */
  function composeInTurn({ alerts: references, looks }: AlertsJob, wave: boolean): Promise<Composed[]> {
    const userIds = references.map(({ userId }) => userId);
    return inUsersTurn(userIds, async () => {
      const judge = alertJudge(context, { fanOut: wave && looks === 0 });
      const composed = await compose(courier, { references, judge, sending });
      for (const { plan } of composed) {
        for (const members of plan.messages) for (const { id } of members) sending.add(id);
      }
      return composed;
    });
  }

  async function notifyUser(composed: Composed, release: Release): Promise<void> {
    try {
      await deliver(courier, composed, storeAnswers);
    } finally {
      for (const members of composed.plan.messages) for (const { id } of members) sending.delete(id);
      // A user who is done gives their room back, so that one slow endpoint does not hold that of a whole entry.
      release(composed.weight);
    }
  }

  /** Users who are done are followed up together, but do not wait for one whose send hangs. */
  async function notifyAll(
    everyone: Composed[],
    placement: { wave: boolean; looks: number },
    release: Release,
  ): Promise<void> {
    const done: Composed[] = [];
    const sends = everyone.map((one) => notifyUser(one, release).then(() => done.push(one)));
    const ended = Promise.allSettled(sends);
    try {
      while (!(await endsSoon(ended))) if (done.length > 0) await followUp(context, done.splice(0), placement);
    } finally {
      await allFinished(sends);
    }
    await followUp(context, done, placement);
  }

  async function handle(job: NotifyJob, wave: boolean, release: Release): Promise<void> {
    // A cause that is raised twice at once leaves two jobs for its one notice.
    if (job.type === "notice") return inNoticesTurn([job.id], () => sendNotice(courier, job));
    try {
      await notifyAll(await composeInTurn(job, wave), { wave, looks: job.looks }, release);
    } catch (error) {
      const byUser = [...Map.groupBy(job.alerts, ({ userId }) => userId).values()];
      if (byUser.length < 2 || error instanceof StorageUnavailableError || !lease.isHeld()) throw error;
      // The fault may lie with one user's rows. In entries of their own, the others do not share it.
      await Promise.all(byUser.map((alerts) => enqueueAlerts(context, alerts, { wave, looks: job.looks })));
    }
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
      // Few are under way at once, so that none waits long on what was read of its watch.
      mostUnderWay: Math.ceil(1000 / storage.shardCount),
      perSecond: settings.alertRate / storage.shardCount,
    }),
  ];
}
