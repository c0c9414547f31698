import * as z from "zod";
import { updateRow } from "../../storage/access.ts";
import { describeMessage } from "../wording/describe-message.ts";
import { fitChatText } from "../wording/fit-text.ts";
import { judgeReply, readReply } from "./post.ts";
import type { Provider } from "./provider.ts";

const LONGEST_TEXT = 4096;
const BAD_TOKEN = "Telegram does not know this bot token";
const DEAD = { 401: BAD_TOKEN, 404: BAD_TOKEN, 403: "The bot was blocked, removed from the chat, or never started" };

const failureSchema = z.object({
  description: z.string().optional(),
  parameters: z.object({ retry_after: z.number().optional(), migrate_to_chat_id: z.number().optional() }).optional(),
});

export const telegram: Provider<"telegram"> = {
  address: (channel) => channel.server,
  paces({ botToken, chatId }) {
    const key = `${botToken} ${chatId}`;
    const isGroup = /^[-@]/.test(String(chatId));
    return [
      { name: "telegram-chat", points: 1, seconds: 1, key },
      ...(isGroup ? [{ name: "telegram-group", points: 20, seconds: 60, key }] : []),
      { name: "telegram-bot", points: 30, seconds: 1, key: botToken },
    ];
  },
  async send({ userId, id, server, botToken, chatId }, message, { context, post }) {
    // With no parse_mode, Telegram reads no markup.
    const text = fitChatText(describeMessage(message, context.settings.publicUrl), LONGEST_TEXT);
    const body = JSON.stringify({ chat_id: chatId, text, link_preview_options: { is_disabled: true } });
    const reply = await post(`${server.replace(/\/$/, "")}/bot${botToken}/sendMessage`, body);
    const { description = "", parameters } = readReply(reply, failureSchema) ?? {};
    const movedTo = parameters?.migrate_to_chat_id;
    if (movedTo) {
      await updateRow(context.storage.tables.channels, { userId, id }, (row) => row && { ...row, chatId: movedTo });
      return { outcome: "retry", detail: "The group became a supergroup, and the channel now follows it." };
    }
    const dead = /chat not found/i.test(description) ? { 400: "Telegram does not know this chat" } : DEAD;
    return judgeReply(reply, { dead, waitSeconds: parameters?.retry_after });
  },
};
