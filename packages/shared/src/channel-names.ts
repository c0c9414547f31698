// Apart from the schema, so that the web app can name a channel without loading zod.
import type { ChannelType } from "./channel-input.ts";

export const CHANNEL_NAMES: Record<ChannelType, string> = {
  email: "Email",
  push: "Web Push",
  webhook: "Webhook",
  ntfy: "ntfy",
  telegram: "Telegram",
  discord: "Discord",
  slack: "Slack",
  apprise: "Apprise",
  feed: "Atom feed",
};
