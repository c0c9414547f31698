import * as z from "zod";
import { describeMessage } from "../wording/describe-message.ts";
import { fitChatText } from "../wording/fit-text.ts";
import { judgeReply, readReply } from "./post.ts";
import type { Provider } from "./provider.ts";

const LONGEST_CONTENT = 2000;
const SUPPRESS_EMBEDS = 4;
const GONE = "The Discord webhook was deleted, or its address is wrong";

const throttledSchema = z.object({ retry_after: z.number() });

export const discord: Provider<"discord"> = {
  address: (channel) => channel.url,
  paces: ({ url }) => [
    { name: "discord", points: 5, seconds: 2, key: url },
    { name: "discord-minute", points: 30, seconds: 60, key: url },
  ],
  async send(channel, message, { context, post }) {
    const content = fitChatText(describeMessage(message, context.settings.publicUrl), LONGEST_CONTENT, {
      text: (text) => text.replace(/[\\*_~`|<>[\]#@]/g, "\\$&"),
      link: (url) => `<${url}>`,
    });
    // Without it, Discord reports no error for a message that it drops.
    const url = new URL(channel.url);
    url.searchParams.set("wait", "true");
    const body = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
    const reply = await post(url.href, body);
    const waitSeconds = readReply(reply, throttledSchema)?.retry_after;
    return judgeReply(reply, { dead: { 401: GONE, 404: GONE }, waitSeconds });
  },
};
