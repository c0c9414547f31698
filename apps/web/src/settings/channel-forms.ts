import type { ChannelType } from "@lowtide/shared/channels";

export interface ChannelField {
  /** The field's name in `channelInputSchema`. */
  name: string;
  label: string;
  placeholder?: string;
  optional?: boolean;
}

/** What each type of channel asks for. Push asks the browser instead. */
export const CHANNEL_FORMS: Record<Exclude<ChannelType, "push">, { help: string; fields: ChannelField[] }> = {
  email: {
    help: "Leave the address empty to use your account's. Any other address must confirm first.",
    fields: [{ name: "address", label: "Email address", optional: true }],
  },
  ntfy: {
    help: "Subscribe to the same topic in the ntfy app. Anyone who guesses a public topic can read it, so make it long.",
    fields: [
      { name: "topic", label: "Topic" },
      { name: "server", label: "Server", placeholder: "https://ntfy.sh", optional: true },
      { name: "token", label: "Access token", placeholder: "tk_…", optional: true },
    ],
  },
  telegram: {
    help: "Make a bot with @BotFather, and send it a message first: a bot cannot start a chat.",
    fields: [
      { name: "botToken", label: "Bot token", placeholder: "123456:ABC-DEF" },
      { name: "chatId", label: "Chat ID" },
    ],
  },
  discord: {
    help: "In the Discord channel's settings, open Integrations, then Webhooks, and copy the address.",
    fields: [{ name: "url", label: "Webhook address", placeholder: "https://discord.com/api/webhooks/…" }],
  },
  slack: {
    help: "Add an incoming webhook to a Slack app, and copy its address.",
    fields: [{ name: "url", label: "Webhook address", placeholder: "https://hooks.slack.com/services/…" }],
  },
  apprise: {
    help: "An Apprise API server passes alerts on to SMS and many other services.",
    fields: [
      { name: "url", label: "Notify address", placeholder: "https://apprise.example.org/notify/" },
      { name: "urls", label: "Apprise URL of the service", optional: true },
      { name: "tag", label: "Tag", optional: true },
    ],
  },
  webhook: {
    help: "Alerts are posted as JSON, signed in the Standard Webhooks way.",
    fields: [{ name: "url", label: "Webhook address", placeholder: "https://example.org/hook" }],
  },
  feed: { help: "You get a private address to add to your feed reader.", fields: [] },
};
