import { createHmac, randomBytes } from "node:crypto";
import { SECOND } from "@lowtide/shared";
import type { Message } from "../message.ts";
import { judgeReply } from "./post.ts";
import type { Provider } from "./provider.ts";

const SECRET_PREFIX = "whsec_";

export function newWebhookSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString("base64");
}

/** Standard Webhooks. */
export const webhook: Provider<"webhook"> = {
  address: (channel) => channel.url,
  async send({ url, secret }, message, { context, post }) {
    const body = JSON.stringify(payloadOf(message));
    const timestamp = String(Math.floor(context.now() / SECOND));
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
    const signature = createHmac("sha256", key).update(`${message.id}.${timestamp}.`).update(body).digest("base64");
    const headers = {
      "webhook-id": message.id,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${signature}`,
    };
    // A receiver that is being set up or mended can answer anything, so other statuses are tried again.
    return judgeReply(await post(url, body, headers), { dead: { 410: "The endpoint is gone" }, refused: [413] });
  },
};

function payloadOf(message: Message): object {
  if (message.type === "notice") {
    const { id, title, text, listingId } = message;
    return { alerts: [], notices: [{ id, title, text, listingId }] };
  }
  return { alerts: message.alerts.map((alert) => ({ ...alert, checkedAt: new Date(alert.checkedAt).toISOString() })) };
}
