import { channelInputSchema } from "@lowtide/shared/channels";
import { onTestFinished } from "vitest";
import type * as z from "zod";
import { createSender } from "../../src/notify/channels/create-sender.ts";
import { addChannel, findChannel } from "../../src/notify/channels/manage-channels.ts";
import { createGuardedClient } from "../../src/sources/guarded-client.ts";
import { shopper } from "./sample-messages.ts";
import { startSmtpServer } from "./smtp-server.ts";
import { testContext } from "./test-context.ts";
import { startWebhookSink, type WebhookSink } from "./webhook-sink.ts";

/** A user, a sender, and the two receivers that it may reach. */
export async function channelBench(answer?: WebhookSink["answer"], { environment = {}, now = Date.now } = {}) {
  const [sink, smtp] = await Promise.all([startWebhookSink(answer), startSmtpServer()]);
  const context = await testContext({
    environment: { LOWTIDE_ALLOW_HOSTS: sink.host, LOWTIDE_SMTP_URL: smtp.url, ...environment },
    now,
  });
  const parts = { context, client: createGuardedClient(context.settings) };
  const send = createSender(parts);
  onTestFinished(async () => {
    await Promise.all([send.close(), parts.client.close(), sink.close(), smtp.close()]);
  });
  await context.storage.tables.users.swap(shopper);
  async function add(input: z.input<typeof channelInputSchema>, user = shopper) {
    const added = await addChannel(parts, user, channelInputSchema.parse(input));
    return { ...added, channel: await findChannel(context, user.id, added.id) };
  }
  return { context, sink, smtp, send, add };
}
