import type { ChannelInput, ChannelType } from "@lowtide/shared/channels";

interface ChannelState {
  userId: string;
  id: string;
  createdAt: number;
  /** Only an `on` channel is sent anything. */
  status: "on" | "unconfirmed" | "off";
  /** Why it is off, in words for its user. */
  offReason?: string;
  revision: number;
}

/** Where messages go: the user's input, and what Lowtide added. All but `name` and an email address is secret. */
export type Destination =
  | Exclude<ChannelInput, { type: "email" | "webhook" | "feed" }>
  | { type: "email"; name?: string; address: string }
  | { type: "webhook"; name?: string; url: string; secret: string }
  | { type: "feed"; name?: string; secretHash: string };

export type Channel = ChannelState & Destination;
export type ChannelOf<Type extends ChannelType> = Extract<Channel, { type: Type }>;

/** A message as a private feed shows it. */
export interface FeedEntry {
  userId: string;
  channelId: string;
  at: number;
  id: string;
  title: string;
  text: string;
  url: string;
  expiresAt: number;
}

/** Made on first use, and then the same for every process. */
export interface SigningKey {
  purpose: string;
  value: string;
  revision: number;
}
