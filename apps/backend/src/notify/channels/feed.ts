import { DAY } from "@lowtide/shared";
import { hashSecret, newSecret } from "../../accounts/secrets.ts";
import type { Context } from "../../runtime/context.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { rangePages } from "../../storage/access.ts";
import type { Channel } from "../../storage/records/channels.ts";
import { describeMessage } from "../wording/describe-message.ts";
import { fitText } from "../wording/fit-text.ts";
import { writeFeed } from "../wording/write-feed.ts";
import type { Provider } from "./provider.ts";

export const FEED_PATH = "/feed";

const KEPT_FOR = 90 * DAY;
const MOST_ENTRIES = 100;
const LONGEST_ENTRY = 10_000;

type ChannelKey = Pick<Channel, "userId" | "id">;

/** A feed takes a message by storing it for the reader's next visit. */
export const feed: Provider<"feed"> = {
  async send({ userId, id: channelId }, message, { context }) {
    const words = describeMessage(message, context.settings.publicUrl);
    const text = fitText(words, { fits: (body) => body.length <= LONGEST_ENTRY });
    const at = context.now();
    await context.storage.tables.feedEntries.put([
      { userId, channelId, at, id: message.id, title: words.title, text, url: words.url, expiresAt: at + KEPT_FOR },
    ]);
    return { outcome: "accepted" };
  },
};

export function newFeedAddress(publicUrl: string, { userId, id }: ChannelKey): { url: string; secretHash: string } {
  const token = `${userId}.${id}.${newSecret()}`;
  return { url: `${publicUrl}${FEED_PATH}?token=${token}`, secretHash: hashSecret(token) };
}

export async function readFeed({ storage, settings }: Context, token: string): Promise<string> {
  const [, userId, id] = /^([\w-]{1,64})\.(\w{1,64})\./.exec(token) ?? [];
  const channel = userId && id ? await storage.tables.channels.get({ userId, id }) : undefined;
  if (channel?.type !== "feed" || channel.secretHash !== hashSecret(token)) {
    throw new Refusal("not_found", "There is no feed at this address. Its channel may have been removed.");
  }
  const range = { atLeast: [channel.id], atMost: [channel.id], descending: true, limit: MOST_ENTRIES };
  const rows = await storage.tables.feedEntries.range({ userId: channel.userId }, range);
  // A message that was sent again after a crash is stored twice.
  const entries = [...new Map(rows.map((entry) => [entry.id, entry])).values()];
  return writeFeed({ channel, entries, publicUrl: settings.publicUrl });
}

export async function removeFeedEntries({ storage }: Context, { userId, id }: ChannelKey): Promise<void> {
  const { feedEntries } = storage.tables;
  const pages = rangePages(
    feedEntries,
    { userId },
    { atLeast: [id], atMost: [id], sortKey: (entry) => [entry.channelId, entry.at, entry.id] },
  );
  for await (const page of pages) await feedEntries.delete(page);
}
