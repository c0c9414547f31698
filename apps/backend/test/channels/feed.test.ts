import { DomUtils, parseDocument, parseFeed } from "htmlparser2";
import { expect, test } from "vitest";
import { readFeed } from "../../src/notify/channels/feed.ts";
import { removeChannel } from "../../src/notify/channels/manage-channels.ts";
import { channelBench } from "../support/channel-bench.ts";
import {
  AWKWARD_TITLE,
  AWKWARD_TITLE_AS_TEXT,
  alertMessage,
  digestMessage,
  noticeMessage,
} from "../support/sample-messages.ts";

async function feedBench() {
  let time = Date.now();
  const bench = await channelBench(undefined, { now: () => time++ });
  async function addFeed() {
    const { channel, feedUrl = "" } = await bench.add({ type: "feed" });
    const token = new URL(feedUrl).searchParams.get("token") ?? "";
    return { channel, token, read: async () => parseFeed(await readFeed(bench.context, token)) };
  }
  return { ...bench, ...(await addFeed()), addFeed };
}

test("a feed lists its own messages, newest first, and a repeat once", async () => {
  const { send, channel, read, addFeed } = await feedBench();
  const other = await addFeed();
  for (const message of [alertMessage(), alertMessage(), digestMessage(50_000)]) await send(channel, message);
  expect(await read()).toMatchObject({
    type: "atom",
    items: [
      { id: "urn:lowtide:message:digest1", title: "50,000 price alerts" },
      { title: "€89.00 at amazon.de: Steel kettle, 1.7 l", link: "https://www.amazon.de/dp/B0C1234567" },
    ],
  });
  expect((await other.read())?.items).toEqual([]);
});

test("markup stays text in a feed's titles and content", async () => {
  const { send, channel, read } = await feedBench();
  await send(channel, noticeMessage(`${AWKWARD_TITLE}\0`));
  const [item] = (await read())?.items ?? [];
  expect(item?.title).toBe(AWKWARD_TITLE_AS_TEXT);
  expect(DomUtils.textContent(parseDocument(item?.description ?? ""))).toContain(AWKWARD_TITLE_AS_TEXT);
});

test("a feed needs its whole token, which is not stored, and ends with its channel", async () => {
  const { context, send, channel, token, read } = await feedBench();
  await send(channel, alertMessage());
  expect(JSON.stringify(channel)).not.toContain(token.split(".")[2]);
  for (const wrong of ["", token.slice(0, -1), `${channel.userId}.${channel.id}.`]) {
    await expect(readFeed(context, wrong)).rejects.toThrow("no feed at this address");
  }
  await removeChannel(context, channel.userId, channel.id);
  await expect(read()).rejects.toThrow("no feed at this address");
  expect(await context.storage.tables.feedEntries.range({ userId: channel.userId }, { limit: 1 })).toEqual([]);
});
