import { ECDH } from "node:crypto";
import { MINUTE, SECOND } from "@lowtide/shared";
import type { VapidKeys } from "web-push";
import type { Context } from "../../runtime/context.ts";
import { derivedId } from "../../runtime/ids.ts";
import type { Settings } from "../../runtime/settings/settings.ts";
import type { Message } from "../message.ts";
import { describeMessage } from "../wording/describe-message.ts";
import { fitText } from "../wording/fit-text.ts";
import { senderAddress } from "./mailer.ts";
import { judgeReply } from "./post.ts";
import type { Provider } from "./provider.ts";
import { signingKey } from "./signing-keys.ts";

/** What remains of the 4,096 bytes that every push service takes, after encryption. */
const LARGEST_PAYLOAD = 3993;
const LONGEST_LINK = 2000;
const LONGEST_IMAGE_LINK = 500;
const TTL = 30 * MINUTE;
const GONE = "The browser's subscription has ended";

export const push: Provider<"push"> = {
  address: (channel) => channel.endpoint,
  async send({ endpoint, keys }, message, { context, post }) {
    const { generateRequestDetails } = await import("web-push");
    const request = generateRequestDetails({ endpoint, keys }, payloadOf(message, context.settings.publicUrl), {
      vapidDetails: { subject: contactOf(context.settings), ...(await vapidKeys(context)) },
      TTL: TTL / SECOND,
      topic: derivedId(message.id),
      urgency: message.type === "alerts" ? "high" : "normal",
    });
    const headers = Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), String(value)]);
    const reply = await post(endpoint, request.body, Object.fromEntries(headers));
    return judgeReply(reply, { dead: { 404: GONE, 410: GONE } });
  },
};

export async function vapidKeys({ storage }: Context): Promise<VapidKeys> {
  const { generateVAPIDKeys } = await import("web-push");
  return JSON.parse(await signingKey(storage, "vapid", () => JSON.stringify(generateVAPIDKeys())));
}

export function isPushKey(p256dh: string): boolean {
  try {
    ECDH.convertKey(p256dh, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}

function payloadOf(message: Message, publicUrl: string): string {
  const words = describeMessage(message, publicUrl);
  const image = words.type === "alerts" && words.total === 1 ? words.shown[0]?.image : undefined;
  const withBody = (body: string): string =>
    JSON.stringify({
      title: words.title,
      body,
      url: JSON.stringify(words.url).length <= LONGEST_LINK ? words.url : publicUrl,
      tag: message.id,
      image: image && JSON.stringify(image).length <= LONGEST_IMAGE_LINK ? image : undefined,
    });
  return withBody(
    fitText(words, { link: () => "", fits: (body) => Buffer.byteLength(withBody(body)) <= LARGEST_PAYLOAD }),
  );
}

/** Push services ask for a way to reach the sender, and Apple's refuses one on localhost. */
function contactOf(settings: Settings): string {
  const { protocol, hostname } = new URL(settings.publicUrl);
  if (protocol === "https:" && hostname !== "localhost") return settings.publicUrl;
  const address = senderAddress(settings);
  return `mailto:${address.endsWith("@localhost") ? "lowtide@example.org" : address}`;
}
