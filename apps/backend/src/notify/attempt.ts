import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../runtime/context.ts";
import { count } from "../runtime/monitoring/counters.ts";
import type { Delivery } from "../storage/records/alerts.ts";
import type { Channel } from "../storage/records/channels.ts";
import { StorageUnavailableError } from "../storage/storage.ts";
import { viewChannel } from "./channels/channel-view.ts";
import { turnChannelOff } from "./channels/manage-channels.ts";
import { assertHeld, type Courier } from "./courier.ts";
import { afterAttempt } from "./deliveries.ts";
import type { LastLook, Message } from "./message.ts";
import { tell } from "./notices.ts";

const RECORD_RETRY_INTERVAL = 200;
const PATIENCE = 500;

/** One try on one channel. A channel that turns out to be dead is turned off, and its user is told by the others. */
export async function attempt(
  courier: Courier,
  channel: Channel,
  message: Message,
  before?: Delivery,
  lastLook?: LastLook,
): Promise<Delivery> {
  const { context, send } = courier;
  assertHeld(courier);
  const result = await send(channel, message, async () => {
    const stopped = await lastLook?.();
    assertHeld(courier);
    return stopped;
  });
  count("deliveries", channel.type, result.outcome);
  const delivery = afterAttempt(before, result, context.now());
  if (result.outcome === "accepted") return delivery;
  assertHeld(courier);
  if (delivery.status === "failed" && result.outcome !== "refused") await turnOff(context, channel, result.detail);
  return delivery;
}

async function turnOff(context: Context, channel: Channel, detail: string): Promise<void> {
  await tell(context, channel.userId, {
    cause: ["dead channel", channel.id, channel.revision],
    title: `Your channel "${viewChannel(channel).name}" was turned off`,
    text: `${detail} You can turn it on again in Lowtide's settings.`,
  });
  await turnChannelOff(context, channel, detail);
}

/** Records a provider's answer, waiting out an outage: to start over would be to send the message again. */
export async function recordAnswer({ storage }: Context, write: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      await write();
      return;
    } catch (error) {
      // The tables that a restore has dropped look like an outage, and it would never end.
      if (!(error instanceof StorageUnavailableError) || (await storage.isReplaced().catch(() => false))) throw error;
      await sleep(RECORD_RETRY_INTERVAL);
    }
  }
}

/** Waits for all, so that nothing is still being sent when a failure makes the work start over. */
export async function allFinished<Result>(work: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Waits for the work, or for a moment if it is slow. It is real time, like the timeouts of the sends. */
export function endsSoon(work: Promise<unknown>): Promise<boolean> {
  return Promise.race([work.then(() => true), sleep(PATIENCE, false, { ref: false })]);
}
