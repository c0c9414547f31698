import { count } from "../runtime/monitoring/counters.ts";
import type { Alert } from "../storage/records/alerts.ts";
import { allFinished, attempt } from "./attempt.ts";
import type { Composed } from "./compose.ts";
import type { Courier } from "./courier.ts";
import { isDue, isRetrying } from "./deliveries.ts";
import type { JudgedAlert } from "./judge-alerts.ts";
import { lastLookAt } from "./last-look.ts";
import type { MessageAlert } from "./message.ts";
import { asSent } from "./plan-messages.ts";

/** Sends one message on all its due channels at once, and records each answer as it comes, in `composed.alerts` too. */
export async function deliver(
  courier: Courier,
  composed: Composed,
  members: Alert[],
  store: (alerts: Alert[]) => Promise<void>,
): Promise<void> {
  const { now } = courier.context;
  const { user, channels, alerts, judged } = composed;
  const current = (id: string): Alert => alerts.get(id) as Alert;

  await allFinished(
    channels.map(async (channel) => {
      // Members' retry times can differ, but a receiver would drop a second part under the same id.
      const lacked = members
        .map(({ id }) => current(id))
        .filter(({ deliveries }) => isRetrying(deliveries?.[channel.id]));
      const first = lacked.find(({ deliveries }) => isDue(deliveries?.[channel.id], now()));
      if (!first?.message) return;
      const evidence = lacked.map(({ id }) => judged.get(id) as JudgedAlert);
      const told = evidence.map(asTold);
      const message = { type: "alerts", id: first.message.id, user, alerts: told } as const;
      const delivery = await attempt(courier, channel, message, first.deliveries?.[channel.id], () =>
        lastLookAt(courier.context, evidence),
      );
      const recorded = told.map(({ id, priceMinor }) => {
        const alert = { ...current(id), deliveries: { ...current(id).deliveries, [channel.id]: delivery } };
        // Not stamped with the time: after a long pause, that would undo what the shard's next owner has recorded.
        return {
          ...(delivery.status === "accepted" ? asSent(alert, priceMinor, now()) : alert),
          stamp: alert.stamp + 1,
        };
      });
      for (const alert of recorded) {
        if (alert.status !== current(alert.id).status) count("alerts", alert.status);
        alerts.set(alert.id, alert);
      }
      await store(recorded);
    }),
  );
}

function asTold({ alert, watch, facts: { listing, latest, low90Minor }, verdict }: JudgedAlert): MessageAlert {
  const { id, watchId, listingId, series, previousMinor } = alert;
  const { currency, checkedAt } = latest;
  if (!listing || !watch || !currency || checkedAt === null || verdict.action !== "send") {
    throw new Error(`Alert ${id} lacks its listing, watch or price.`);
  }
  const { title, imageUrl, url } = listing;
  const { priceMinor, targetMinor } = verdict;
  const price = { priceMinor, currency, previousMinor, targetMinor, low90Minor, checkedAt };
  return { id, watchId, kind: watch.kind, listingId, series, title, imageUrl, url, ...price };
}
