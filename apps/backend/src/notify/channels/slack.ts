import { describeMessage } from "../wording/describe-message.ts";
import { fitChatText } from "../wording/fit-text.ts";
import { judgeReply } from "./post.ts";
import type { Provider } from "./provider.ts";

const LONGEST_TEXT = 4000;
const DEAD = {
  403: "Slack no longer lets this webhook post",
  404: "The Slack webhook or its channel was removed",
  410: "The Slack channel was archived",
};

/** Slack reads these three entities and no others. */
function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export const slack: Provider<"slack"> = {
  address: (channel) => channel.url,
  paces: ({ url }) => [{ name: "slack", points: 1, seconds: 1, key: url }],
  async send({ url }, message, { context, post }) {
    const words = describeMessage(message, context.settings.publicUrl);
    const text = fitChatText(words, LONGEST_TEXT, { text: escapeText, link: escapeText });
    const body = JSON.stringify({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false });
    return judgeReply(await post(url, body), { dead: DEAD });
  },
};
