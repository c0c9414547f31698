// What is left of an outbox entry once its messages have been tried.
import { MINUTE, SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import type { Alert } from "../storage/records/alerts.ts";
import type { LogEvent } from "../storage/records/log-events.ts";
import { checkAhead, nextLookAt } from "./check-ahead.ts";
import type { Composed } from "./compose.ts";
import { nextRetryAt } from "./deliveries.ts";
import { enqueueAlerts } from "./outbox.ts";
import { unheardOutcome } from "./verdict.ts";

/** An alert that is not finished with, and when to look at it again. */
interface Revisit {
  alert: Alert;
  at: number | "soon";
  event?: LogEvent;
}

/** Tells the matcher how alerts ended, and puts those that are not finished with back in an outbox. */
export async function followUp(
  context: Context,
  everyone: Composed[],
  { wave, looks }: { wave: boolean; looks: number },
): Promise<void> {
  const revisits = await revisitsOf(context, everyone);
  await checkAhead(context, everyone);
  await context.storage.log.append(revisits.flatMap(({ event }) => event ?? []));

  const soon = context.now() + Math.min(MINUTE, (SECOND / 4) * 2 ** looks);
  const byTime = Map.groupBy(revisits, ({ at }) => (at === "soon" ? at : Math.ceil(at / SECOND) * SECOND));
  await Promise.all(
    [...byTime].map(([at, group]) => {
      const alerts = group.map(({ alert }) => alert);
      const isRetry = alerts.some(({ deliveries }) => deliveries !== undefined);
      const when = at === "soon" ? { dueAt: soon, looks: looks + 1 } : { dueAt: at, looks: 1 };
      return enqueueAlerts(context, alerts, { wave: wave || isRetry, ...when });
    }),
  );
}

async function revisitsOf({ storage, now }: Context, everyone: Composed[]): Promise<Revisit[]> {
  const inCare = everyone.flatMap(({ inCare, alerts, judged, plan }) =>
    inCare.map((id) => ({ alert: alerts.get(id) as Alert, record: judged.get(id)?.record, wait: plan.waits.get(id) })),
  );
  const unread = inCare.filter(({ alert, record }) => alert.status !== "pending" && !record);
  const records = await storage.tables.watchRecords.getMany(unread.map(({ alert }) => alert));
  for (const [index, one] of unread.entries()) one.record = records[index];
  return inCare.flatMap(({ alert, record, wait }): Revisit[] => {
    const at = typeof wait === "number" ? nextLookAt(wait, now()) : (wait ?? nextRetryAt(alert.deliveries));
    if (alert.status === "pending") return [{ alert, at: at ?? now() }];
    const event = unheardOutcome(alert, record);
    if (event) return [{ alert, at: "soon", event }];
    return at === undefined ? [] : [{ alert, at }];
  });
}
