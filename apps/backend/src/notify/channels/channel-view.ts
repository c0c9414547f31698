import { CHANNEL_NAMES } from "@lowtide/shared";
import type { ChannelType } from "@lowtide/shared/channels";
import type { Channel } from "../../storage/records/channels.ts";
import { providerOf } from "./providers.ts";

/** A channel with no secret in it. */
export interface ChannelView {
  id: string;
  type: ChannelType;
  name: string;
  /** An email address, or only the host of any other address: a path or a topic can be a secret. */
  destination: string | null;
  status: Channel["status"];
  offReason: string | null;
  createdAt: string;
}

export function viewChannel(channel: Channel): ChannelView {
  const { id, type, name = CHANNEL_NAMES[type], status, offReason = null } = channel;
  const createdAt = new Date(channel.createdAt).toISOString();
  return { id, type, name, destination: destinationOf(channel), status, offReason, createdAt };
}

function destinationOf(channel: Channel): string | null {
  if (channel.type === "email") return channel.address;
  const address = providerOf(channel.type).address?.(channel);
  return address ? new URL(address).host : null;
}
