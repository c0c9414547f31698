import * as z from "zod";
import { describeMessage } from "../wording/describe-message.ts";
import { fitText } from "../wording/fit-text.ts";
import { judgeReply, readReply } from "./post.ts";
import type { Provider } from "./provider.ts";

/** Apprise cuts a message to its service's limit, and most take this much. */
const LONGEST_BODY = 1000;
const WITH_LOG = { accept: "application/json", "x-apprise-log-level": "info" };

/** Each line of the log is a level, a time and a text. */
const failureSchema = z.object({ error: z.string(), details: z.array(z.array(z.unknown())) });

export const apprise: Provider<"apprise"> = {
  address: (channel) => channel.url,
  async send({ url, urls, tag }, message, { context, post }) {
    const words = describeMessage(message, context.settings.publicUrl);
    const body = fitText(words, { fits: (text) => text.length <= LONGEST_BODY });
    const request = JSON.stringify({ urls, tag, title: words.title, body, format: "text", type: "info" });
    const reply = await post(url, request, WITH_LOG);
    // A retry goes to every service of a stored configuration, so those that work would get the message for days.
    if (readReply(reply, failureSchema)?.details.some(([, , text]) => String(text).startsWith("Sent "))) {
      return { outcome: "refused", detail: "Apprise reached only some of this channel's services." };
    }
    return judgeReply(reply, { dead: { 204: "Apprise has no service to send this to" } });
  },
};
