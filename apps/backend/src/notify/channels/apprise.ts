import { describeMessage } from "../wording/describe-message.ts";
import { fitText } from "../wording/fit-text.ts";
import { judgeReply } from "./post.ts";
import type { Provider } from "./provider.ts";

/** Apprise cuts a message to its service's limit, and most take this much. */
const LONGEST_BODY = 1000;

export const apprise: Provider<"apprise"> = {
  address: (channel) => channel.url,
  async send({ url, urls, tag }, message, { context, post }) {
    const words = describeMessage(message, context.settings.publicUrl);
    const body = fitText(words, { fits: (text) => text.length <= LONGEST_BODY });
    const reply = await post(
      url,
      JSON.stringify({ urls, tag, title: words.title, body, format: "text", type: "info" }),
    );
    return judgeReply(reply, { dead: { 204: "Apprise has no service to send this to" } });
  },
};
