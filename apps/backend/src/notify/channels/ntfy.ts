import { describeMessage } from "../wording/describe-message.ts";
import { fitText } from "../wording/fit-text.ts";
import { judgeReply } from "./post.ts";
import type { Provider } from "./provider.ts";

/** A longer message would become an attachment. */
const LARGEST_MESSAGE = 4096;
const DENIED = "The ntfy server does not let this token publish to the topic";

export const ntfy: Provider<"ntfy"> = {
  address: (channel) => channel.server,
  // A burst of 60, then one each 5 s. The server counts by account, or else by sender's address.
  paces: ({ server, token }) => [{ name: "ntfy", points: 60, seconds: 300, key: `${new URL(server).host} ${token}` }],
  async send({ server, topic, token }, message, { context, post }) {
    const words = describeMessage(message, context.settings.publicUrl);
    // The server reads at most twice the message limit as JSON, so the title and the link must fit in the rest.
    const text = fitText(words, { fits: (body) => Buffer.byteLength(JSON.stringify(body)) < LARGEST_MESSAGE });
    const body = JSON.stringify({ topic, title: words.title, message: text, click: words.url });
    const reply = await post(server, body, token ? { authorization: `Bearer ${token}` } : {});
    return judgeReply(reply, { dead: { 401: DENIED, 403: DENIED } });
  },
};
