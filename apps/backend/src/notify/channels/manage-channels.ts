import type { ChannelInput } from "@lowtide/shared/channels";
import type { Context } from "../../runtime/context.ts";
import { derivedId, newId } from "../../runtime/ids.ts";
import { spend } from "../../runtime/limits.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { updateRow } from "../../storage/access.ts";
import type { User } from "../../storage/records/accounts.ts";
import type { Channel, Destination } from "../../storage/records/channels.ts";
import type { Sender, SendResult } from "../message.ts";
import { type ChannelView, viewChannel } from "./channel-view.ts";
import { askToConfirm, needsConfirming } from "./confirm-address.ts";
import type { SenderParts } from "./create-sender.ts";
import { newFeedAddress, removeFeedEntries } from "./feed.ts";
import { NO_SMTP } from "./mailer.ts";
import { providerOf } from "./providers.ts";
import { isPushKey } from "./web-push.ts";
import { newWebhookSecret } from "./webhook.ts";

export const MOST_CHANNELS = 20;
export const TESTS_A_MINUTE = 10;
const TESTS = {
  name: "channel-tests",
  points: TESTS_A_MINUTE,
  seconds: 60,
  reached: `You can send ${TESTS_A_MINUTE} tests a minute.`,
};

/** What is shown once, in the reply to adding a channel. */
interface Secrets {
  secret?: string;
  feedUrl?: string;
}

export async function addChannel(
  { context, client }: SenderParts,
  user: User,
  input: ChannelInput,
): Promise<ChannelView & Secrets> {
  const { channels } = context.storage.tables;
  const { id, destination, secrets } = prepare(context, user, input);
  const unconfirmed = destination.type === "email" && needsConfirming(user, destination.address);
  const status = unconfirmed ? "unconfirmed" : "on";
  const channel: Channel = { ...destination, userId: user.id, id, createdAt: context.now(), status, revision: 0 };
  const address = providerOf(channel.type).address?.(channel);
  const refusal = address && (await client.refusal(address));
  if (refusal) throw new Refusal("invalid", refusal);

  if (!(await channels.swap(channel))) {
    if (channel.type !== "push") throw new Refusal("conflict", "That address is one of your channels already.");
    // A browser that subscribes again keeps its one channel.
    await updateRow(channels, { userId: user.id, id }, () => channel);
    return viewChannel(channel);
  }
  try {
    // Counted after the write, so that requests made at once cannot pass the limit together.
    if ((await listChannels(context, user.id)).length > MOST_CHANNELS) {
      throw new Refusal("conflict", `An account can have ${MOST_CHANNELS} channels. Remove one first.`);
    }
    if (channel.type === "email" && unconfirmed) await askToConfirm(context, user, channel);
  } catch (error) {
    await removeChannel(context, user.id, id);
    throw error;
  }
  return { ...viewChannel(channel), ...secrets };
}

function prepare(
  { settings, now }: Context,
  user: User,
  input: ChannelInput,
): { id: string; destination: Destination; secrets?: Secrets } {
  const id = newId(now());
  switch (input.type) {
    case "email": {
      if (!settings.smtpUrl) throw new Refusal("invalid", NO_SMTP);
      const address = (input.address ?? user.email).toLowerCase();
      return { id: derivedId(user.id, address), destination: { ...input, address } };
    }
    case "push":
      if (!isPushKey(input.keys.p256dh)) throw new Refusal("invalid", "keys.p256dh is not a P-256 public key.");
      return { id: derivedId(user.id, input.endpoint), destination: input };
    case "webhook": {
      const secret = newWebhookSecret();
      return { id, destination: { ...input, secret }, secrets: { secret } };
    }
    case "feed": {
      const { url, secretHash } = newFeedAddress(settings.publicUrl, { userId: user.id, id });
      return { id, destination: { ...input, secretHash }, secrets: { feedUrl: url } };
    }
    default:
      return { id, destination: input };
  }
}

/** Oldest first. */
export async function listChannels({ storage }: Context, userId: string): Promise<ChannelView[]> {
  const channels = await storage.tables.channels.range({ userId }, { limit: 2 * MOST_CHANNELS });
  return channels.sort((first, second) => first.createdAt - second.createdAt).map(viewChannel);
}

/** For each user, the channels that are on. */
export async function openChannels({ storage }: Context, users: { userId: string }[]): Promise<Channel[][]> {
  const all = await storage.tables.channels.wholePartitions(users);
  return all.map((channels) => channels.filter(({ status }) => status === "on"));
}

export async function findChannel({ storage }: Context, userId: string, id: string): Promise<Channel> {
  const channel = await storage.tables.channels.get({ userId, id });
  if (!channel) throw new Refusal("not_found", "There is no such channel. It may have been removed.");
  return channel;
}

export async function removeChannel(context: Context, userId: string, id: string): Promise<void> {
  let channel: Channel;
  do channel = await findChannel(context, userId, id);
  while (!(await context.storage.tables.channels.remove({ userId, id, revision: channel.revision })));
  if (channel.type === "feed") await removeFeedEntries(context, channel);
}

export async function turnChannelOff({ storage }: Context, { userId, id }: Channel, offReason: string): Promise<void> {
  await updateRow(
    storage.tables.channels,
    { userId, id },
    (row) => row && { ...row, status: "off" as const, offReason },
  );
}

/** Someone else's address is asked again, as they may have unsubscribed. This also repeats a lost confirmation mail. */
export async function turnChannelOn(context: Context, user: User, id: string): Promise<ChannelView> {
  const channel = await findChannel(context, user.id, id);
  if (channel.status === "on") return viewChannel(channel);
  const unconfirmed = channel.type === "email" && needsConfirming(user, channel.address);
  if (unconfirmed) await askToConfirm(context, user, channel);
  const change = { status: unconfirmed ? "unconfirmed" : "on", offReason: undefined } as const;
  await updateRow(context.storage.tables.channels, { userId: user.id, id }, (row) => row && { ...row, ...change });
  return viewChannel({ ...channel, ...change });
}

/** Sends a notice now, and tells how the provider took it. The channel's status stays as it is. */
export async function testChannel(
  { context, send }: { context: Context; send: Sender },
  user: User,
  id: string,
): Promise<SendResult> {
  const channel = await findChannel(context, user.id, id);
  if (channel.type === "email" && channel.status !== "on") {
    const first = channel.status === "off" ? "Turn the channel on" : "Open the link in the confirmation email";
    throw new Refusal("conflict", `This address gets no email now. ${first} first.`);
  }
  await spend(context.storage, TESTS, { key: user.id });
  const words = { title: "A test from Lowtide", text: "This channel works. Your price alerts will arrive here." };
  return send(channel, { type: "notice", id: newId(context.now()), user, ...words });
}
