import { describe, expect, test } from "vitest";
import { findChannel, listChannels } from "../../src/notify/channels/manage-channels.ts";
import { channelBench } from "../support/channel-bench.ts";
import {
  AWKWARD_TITLE,
  AWKWARD_TITLE_AS_TEXT,
  alertMessage,
  digestMessage,
  noticeMessage,
} from "../support/sample-messages.ts";
import type { SinkReply } from "../support/webhook-sink.ts";
import { migratedChat, SECRET, STAND_INS, type StandIn } from "./stand-ins.ts";

async function benchFor(standIn: StandIn) {
  const shown: (string | undefined)[] = [];
  const bench = await channelBench((request) => {
    const reply = standIn.take(request);
    shown.push(reply.shown);
    return reply;
  });
  const { channel } = await bench.add(standIn.input(`http://${bench.sink.host}`));
  return { ...bench, channel, shown };
}

describe.each(Object.entries<StandIn>(STAND_INS))("%s", (_name, standIn) => {
  test("an alert arrives whole, and as plain text", async () => {
    const { send, channel, shown } = await benchFor(standIn);
    const title = `${AWKWARD_TITLE} <!channel> *[a](b)* &amp; \\`;
    expect(await send(channel, alertMessage({ title }))).toEqual({ outcome: "accepted" });
    expect(shown[0]?.split("\n")).toEqual([
      `€89.00 at amazon.de: ${AWKWARD_TITLE_AS_TEXT} <!channel> *[a](b)* &amp; \\`,
      expect.stringMatching(/^Down 11% from €100\.00\..* CEST\.$/),
      "https://www.amazon.de/dp/B0C1234567",
    ]);
  });

  test("a long notice arrives as plain text", async () => {
    const { send, channel, shown } = await benchFor(standIn);
    await send(channel, noticeMessage(AWKWARD_TITLE + "*".repeat(5000)));
    const line = expect.stringContaining(AWKWARD_TITLE_AS_TEXT);
    expect(shown[0]?.split("\n")).toEqual([line, line]);
  });

  test("a digest of 50,000 fits, and counts the rest", async () => {
    const { send, channel, shown } = await benchFor(standIn);
    expect(await send(channel, digestMessage(50_000, { title: '長*"'.repeat(99) }))).toEqual({ outcome: "accepted" });
    const listed = shown[0]?.match(/^https:\/\/www\.amazon/gm)?.length ?? 0;
    expect(listed).toBeGreaterThan(1);
    expect(shown[0]).toContain(`And ${(50_000 - listed).toLocaleString("en")} more in your inbox`);
  });

  test("each failure has its outcome, with no secret in sight", async () => {
    const { context, sink, add, send } = await benchFor(standIn);
    const failures: [SinkReply, object][] = [
      [standIn.throttled, { outcome: "retry", afterMs: 42_000 }],
      [
        { status: 502, body: `<html>${SECRET}</html>` },
        { outcome: "retry", detail: `${sink.host} answered 502.` },
      ],
      [{ status: 400, body: { description: SECRET } }, { outcome: "refused" }],
      ...standIn.dead.map((reply): [SinkReply, object] => [reply, { outcome: "dead" }]),
    ];
    for (const [index, [reply, expected]] of failures.entries()) {
      // Each has its own token, so that none waits for another's pace.
      const input = JSON.stringify(standIn.input(`http://${sink.host}`)).replaceAll(SECRET, SECRET + index);
      const { channel } = await add(JSON.parse(input));
      sink.answer = () => reply;
      const result = await send(channel, alertMessage());
      expect(result, JSON.stringify(reply)).toMatchObject(expected);
      expect(JSON.stringify([result, await listChannels(context, channel.userId)])).not.toContain(SECRET);
    }
  });
});

describe.each(["ntfy", "telegram", "discord", "slack"] as const)("%s's pace", (name) => {
  test("after a 429 nothing is sent until the wait is over", async () => {
    const { send, channel, sink } = await benchFor(STAND_INS[name]);
    sink.answer = () => STAND_INS[name].throttled;
    await send(channel, alertMessage());
    expect(await send(channel, noticeMessage())).toMatchObject({ outcome: "retry", afterMs: expect.any(Number) });
    expect(sink.requests).toHaveLength(1);
  });
});

test.each([
  ["telegram", 1],
  ["slack", 1],
  ["discord", 5],
] as const)("%s is sent %i of a burst, and more once its pace allows", async (name, burst) => {
  const { send, channel, sink } = await benchFor(STAND_INS[name]);
  const results = await Promise.all(Array.from({ length: 8 }, () => send(channel, alertMessage())));
  expect(sink.requests).toHaveLength(burst);
  expect(results.filter((result) => result.outcome === "retry" && result.afterMs)).toHaveLength(8 - burst);
  await expect.poll(() => send(channel, alertMessage()), { interval: 200 }).toEqual({ outcome: "accepted" });
});

test("ntfy is sent its burst of 60, and no more", async () => {
  const { send, channel, sink } = await benchFor(STAND_INS.ntfy);
  for (let count = 0; count < 62; count++) await send(channel, alertMessage());
  expect(sink.requests).toHaveLength(60);
});

test.each([
  ["Sent Twilio notification to +15550100.", "refused"],
  ["Loaded 2 entries from memory://", "retry"],
])("when one of Apprise's services fails, and its log also says %j, the outcome is %s", async (line, outcome) => {
  const { send, channel, sink } = await benchFor(STAND_INS.apprise);
  const details = [
    ["INFO", "2026-07-01 10:15:00,000", line],
    ["WARNING", "2026-07-01 10:15:01,000", "Failed to send ntfy notification."],
  ];
  sink.answer = () => ({ status: 424, body: { error: "One or more notification could not be sent", details } });
  expect(await send(channel, alertMessage())).toMatchObject({ outcome });
});

test("a Telegram channel follows its group to a supergroup", async () => {
  const { context, send, channel, sink } = await benchFor(STAND_INS.telegram);
  sink.answer = () => migratedChat;
  expect(await send(channel, alertMessage())).toMatchObject({ outcome: "retry" });
  sink.answer = STAND_INS.telegram.take;
  const moved = await findChannel(context, channel.userId, channel.id);
  expect(await send(moved, alertMessage())).toEqual({ outcome: "accepted" });
  expect(JSON.parse(sink.accepted[0]?.body ?? "")).toMatchObject({ chat_id: -1009 });
});
