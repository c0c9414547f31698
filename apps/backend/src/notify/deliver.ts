import { count } from "../runtime/monitoring/counters.ts";
import type { Alert } from "../storage/records/alerts.ts";
import type { Channel } from "../storage/records/channels.ts";
import { allFinished, attempt, endsSoon } from "./attempt.ts";
import { openChannels } from "./channels/manage-channels.ts";
import type { Composed } from "./compose.ts";
import type { Courier } from "./courier.ts";
import { isDue, isRetrying } from "./deliveries.ts";
import { alertJudge, type JudgedAlert } from "./judge-alerts.ts";
import { lastLookAt } from "./last-look.ts";
import type { MessageAlert } from "./message.ts";
import { afterQuietHours } from "./pacing.ts";
import { asSent } from "./plan-messages.ts";

/** One message on one channel. */
interface Route {
  composed: Composed;
  members: Alert[];
  channel: Channel;
}

type Store = (alerts: Alert[]) => Promise<void>;

/** Sends a user's messages on all their due channels at once, and records each answer as it comes, in `composed.alerts` too. */
export async function deliver(courier: Courier, composed: Composed, store: Store): Promise<void> {
  const { context, lease } = courier;
  const routes = composed.plan.messages.flatMap((members) =>
    composed.channels.map((channel) => ({ composed, members, channel })),
  );
  const firstTries = routes.map((route) => sendIfDue(courier, route, store));
  if (firstTries.length === 1) return firstTries[0];
  const ended = Promise.allSettled(firstTries);
  await allFinished(
    routes.map(async (route, index) => {
      await firstTries[index];
      // No other job may touch these alerts while one of their sends hangs, so this one makes the retries until then.
      while (lackedOn(route).length > 0 && !(await endsSoon(ended)) && lease.isHeld() && !lease.signal.aborted) {
        if (!firstDue(route, context.now())) continue;
        if (!(await judgeAgain(courier, route))) return;
        await sendIfDue(courier, route, store);
      }
    }),
  );
}

/** Members' retry times can differ, but a receiver would drop a second part under the same id. */
function lackedOn({ composed: { alerts }, members, channel }: Route): Alert[] {
  return members
    .map(({ id }) => alerts.get(id) as Alert)
    .filter(({ deliveries }) => isRetrying(deliveries?.[channel.id]));
}

function firstDue(route: Route, now: number): Alert | undefined {
  return lackedOn(route).find(({ deliveries }) => isDue(deliveries?.[route.channel.id], now));
}

/** False if the message can no longer go as it is. The next job then sees to it. */
async function judgeAgain({ context }: Courier, route: Route): Promise<boolean> {
  const { user, judged } = route.composed;
  const fresh = await alertJudge(context, { fanOut: false })(lackedOn(route));
  const channels = (await openChannels(context, [route.channel])).flat();
  const now = context.now();
  const isOpen = channels.some(({ id }) => id === route.channel.id) && afterQuietHours(user, now) <= now;
  if (!isOpen || fresh.some(({ verdict }) => verdict.action !== "send")) return false;
  for (const one of fresh) judged.set(one.alert.id, one);
  return true;
}

async function sendIfDue(courier: Courier, route: Route, store: Store): Promise<void> {
  const { now } = courier.context;
  const { composed, channel } = route;
  const { user, alerts, judged } = composed;
  const current = (id: string): Alert => alerts.get(id) as Alert;
  const first = firstDue(route, now());
  if (!first?.message) return;
  const evidence = lackedOn(route).map(({ id }) => judged.get(id) as JudgedAlert);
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
