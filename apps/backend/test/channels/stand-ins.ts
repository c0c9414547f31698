// Stand-ins for remote services, written from their published contracts.
import type { channelInputSchema } from "@lowtide/shared/channels";
import type * as z from "zod";
import type { SinkReply, SinkRequest } from "../support/webhook-sink.ts";

export const SECRET = "s3cret";

export interface StandIn {
  input(origin: string): z.input<typeof channelInputSchema>;
  /** Takes a request as the service would. `shown` is what a person would then read. */
  take(request: SinkRequest): SinkReply & { shown?: string };
  /** A 429 that asks for 42 s. */
  throttled: SinkReply;
  dead: SinkReply[];
}

const slowDown = { status: 429, headers: { "retry-after": "42" } };

function telegramFailure(status: number, description: string, parameters?: object): SinkReply {
  return { status, body: { ok: false, error_code: status, description, parameters } };
}

export const migratedChat = telegramFailure(400, "Bad Request: group chat was upgraded to a supergroup chat", {
  migrate_to_chat_id: -1009,
});

export const STAND_INS = {
  ntfy: {
    input: (server) => ({ type: "ntfy", server, topic: SECRET, token: `tk_${SECRET}` }),
    take({ path, headers, body, bytes }) {
      const { topic, title, message, click, markdown } = JSON.parse(body);
      if (headers.authorization !== `Bearer tk_${SECRET}`) return { status: 401 };
      if (bytes.length >= 8192) return { status: 413 };
      if (path !== "/" || topic !== SECRET || !URL.canParse(click)) return { status: 400 };
      if (markdown || Buffer.byteLength(message) >= 4096) return { status: 200, shown: "markup, or an attachment" };
      return { status: 200, body: { event: "message", topic }, shown: `${title}\n${message}` };
    },
    throttled: slowDown,
    dead: [{ status: 401 }, { status: 403, body: { code: 40301, http: 403, error: "forbidden" } }],
  },
  telegram: {
    input: (server) => ({ type: "telegram", server, botToken: `12:${SECRET}`, chatId: 345 }),
    take({ path, body }) {
      const { chat_id: chat, text, parse_mode: markup } = JSON.parse(body);
      if (path !== `/bot12:${SECRET}/sendMessage`) return telegramFailure(404, "Not Found");
      if (![345, -1009].includes(chat)) return telegramFailure(400, "Bad Request: chat not found");
      if (text.length > 4096) return telegramFailure(400, "Bad Request: message is too long");
      return { status: 200, body: { ok: true, result: { message_id: 1 } }, shown: markup ? "markup" : text };
    },
    throttled: telegramFailure(429, "Too Many Requests: retry after 42", { retry_after: 42 }),
    dead: [
      telegramFailure(401, "Unauthorized"),
      telegramFailure(403, "Forbidden: bot was blocked by the user"),
      telegramFailure(400, "Bad Request: chat not found"),
    ],
  },
  discord: {
    input: (origin) => ({ type: "discord", url: `${origin}/api/webhooks/1/${SECRET}?thread_id=7` }),
    take({ path, body }) {
      const { content, allowed_mentions: mentions } = JSON.parse(body);
      if (!path.endsWith("?thread_id=7&wait=true")) return { status: 204 };
      if (content.length > 2000) return { status: 400, body: { code: 50035, message: "Invalid Form Body" } };
      const shown = content.replace(
        /\\(\W|_)|<(https?:[^>\s]+)>|[*_~`|<[@]/g,
        (_: string, escaped?: string, link?: string) => escaped ?? link ?? "(markup)",
      );
      return { status: 200, body: { id: "1" }, shown: mentions?.parse?.length === 0 ? shown : "a ping" };
    },
    throttled: { status: 429, body: { message: "You are being rate limited.", retry_after: 41.9999, global: false } },
    dead: [
      { status: 404, body: { message: "Unknown Webhook", code: 10015 } },
      { status: 401, body: { message: "Invalid Webhook Token", code: 50027 } },
    ],
  },
  slack: {
    input: (origin) => ({ type: "slack", url: `${origin}/services/T1/B2/${SECRET}` }),
    take({ body }) {
      const { text, mrkdwn } = JSON.parse(body);
      if (!text) return { status: 400, body: "invalid_payload" };
      if (mrkdwn !== false || /[<>]/.test(text)) return { status: 200, body: "ok", shown: "markup" };
      const shown = text.slice(0, 40_000).replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
      return { status: 200, body: "ok", shown };
    },
    throttled: slowDown,
    dead: [
      { status: 403, body: "action_prohibited" },
      { status: 404, body: "channel_not_found" },
      { status: 410, body: "channel_is_archived" },
    ],
  },
  apprise: {
    input: (origin) => ({ type: "apprise", url: `${origin}/notify/`, urls: `twilio://id:${SECRET}@15550100` }),
    take(request) {
      const { urls, title, body, format } = JSON.parse(request.body);
      if (!body) return { status: 400 };
      if (!urls) return { status: 204 };
      return { status: 200, shown: format === "text" ? `${title}\n${body}` : "markup" };
    },
    throttled: slowDown,
    dead: [{ status: 204 }],
  },
} satisfies Record<string, StandIn>;
