// Each channel's progress with one alert or notice.
import { MINUTE, SECOND } from "@lowtide/shared";
import type { Alert, Delivery } from "../storage/records/alerts.ts";
import type { SendResult } from "./message.ts";

export type Deliveries = Record<string, Delivery>;

const LONGEST_BACKOFF = 5 * MINUTE;
/** About three days of trying. Attempts are counted, not time, since the server may have been asleep. */
const MOST_ATTEMPTS = 1000;

/** Adds the channels that have not been tried, and ends the tries of those that are no longer wanted. */
export function forChannels(deliveries: Deliveries | undefined, channelIds: string[], now: number): Deliveries {
  const next: Deliveries = {};
  for (const id of channelIds) next[id] = { status: "retrying", attempts: 0, at: now, retryAt: now };
  for (const [id, delivery] of Object.entries(deliveries ?? {})) {
    next[id] = id in next ? delivery : ended(delivery, "The channel was turned off or removed first.");
  }
  return next;
}

export function allEnded(deliveries: Deliveries | undefined, detail: string): Deliveries | undefined {
  return deliveries && Object.fromEntries(Object.entries(deliveries).map(([id, one]) => [id, ended(one, detail)]));
}

function ended(delivery: Delivery, detail: string): Delivery {
  return isRetrying(delivery) ? { ...delivery, status: "failed", retryAt: undefined, detail } : delivery;
}

export function afterAttempt(before: Delivery | undefined, result: SendResult, now: number): Delivery {
  // Waiting one's turn is no failure: in a long queue it would use up the tries of a healthy channel.
  const isPaced = result.outcome === "retry" && result.afterMs !== undefined;
  const attempts = (before?.attempts ?? 0) + Number(!isPaced);
  if (result.outcome === "accepted") return { status: "accepted", attempts, at: now };
  const { detail } = result;
  if (result.outcome !== "retry" || attempts >= MOST_ATTEMPTS) return { status: "failed", attempts, at: now, detail };
  const wait = result.afterMs ?? Math.min(LONGEST_BACKOFF, SECOND * 2 ** (attempts - 1));
  return { status: "retrying", attempts, at: now, detail, retryAt: now + Math.ceil(wait) };
}

export function isRetrying(delivery: Delivery | undefined): boolean {
  return delivery?.status === "retrying";
}

export function isDue(delivery: Delivery | undefined, now: number): boolean {
  return delivery?.retryAt !== undefined && delivery.retryAt <= now;
}

/** It counts as sent, since it is in the inbox, but every channel failed. */
export function reachedNoChannel({ status, deliveries = {} }: Alert): boolean {
  const tried = Object.values(deliveries);
  return status === "sent" && tried.length > 0 && tried.every((delivery) => delivery.status === "failed");
}

/** Undefined when no channel is left to try. */
export function nextRetryAt(deliveries: Deliveries | undefined): number | undefined {
  const times = Object.values(deliveries ?? {}).flatMap(({ retryAt }) => retryAt ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}
