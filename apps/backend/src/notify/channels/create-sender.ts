import type { Context } from "../../runtime/context.ts";
import type { GuardedClient } from "../../sources/guarded-client.ts";
import type { Channel } from "../../storage/records/channels.ts";
import type { Sender, SendResult } from "../message.ts";
import { createLanes } from "./lanes.ts";
import { createMailer, MAIL_CONNECTIONS } from "./mailer.ts";
import { postThrough } from "./post.ts";
import { holdBack, takeTurn } from "./provider-pace.ts";
import { providerOf } from "./providers.ts";

const MOST_TO_ONE_CHANNEL = 16;
const MOST_TO_ONE_HOST = 128;

export interface SenderParts {
  context: Context;
  client: GuardedClient;
}

/** Sends to any type of channel, within its provider's pace. */
export function createSender({ context, client }: SenderParts): Sender & { close(): Promise<void> } {
  const { storage } = context;
  const tools = { context, post: postThrough(client, context.now), mailer: createMailer(context) };
  const inLane = createLanes();

  function whenThereIsRoom(channel: Channel, send: () => Promise<SendResult>): Promise<SendResult> {
    if (channel.type === "email") return inLane({ key: "mail", width: MAIL_CONNECTIONS }, send);
    const address = providerOf(channel.type).address?.(channel);
    if (address === undefined) return send();
    return inLane({ key: `${channel.userId} ${channel.id}`, width: MOST_TO_ONE_CHANNEL }, () =>
      inLane({ key: new URL(address).origin, width: MOST_TO_ONE_HOST }, send),
    );
  }

  const send: Sender = (channel, message, lastLook) =>
    whenThereIsRoom(channel, async () => {
      const provider = providerOf(channel.type);
      const paces = provider.paces?.(channel) ?? [];
      const afterMs = await takeTurn(storage, paces);
      if (afterMs > 0) return { outcome: "retry", detail: "Waiting, to keep to the provider's rate limit.", afterMs };
      const stopped = await lastLook?.();
      if (stopped) return stopped;
      const result = await provider.send(channel, message, tools);
      if (result.outcome === "retry" && result.afterMs && paces[0]) await holdBack(storage, paces[0], result.afterMs);
      return result;
    });

  return Object.assign(send, { close: tools.mailer.close });
}
