import { expect, test } from "vitest";
import { deliveryLog } from "../../src/notify/channels/delivery-log.ts";
import { openLink } from "../../src/notify/channels/link-actions.ts";
import {
  listChannels,
  MOST_CHANNELS,
  TESTS_A_MINUTE,
  testChannel,
  turnChannelOff,
  turnChannelOn,
} from "../../src/notify/channels/manage-channels.ts";
import type { Alert } from "../../src/storage/records/alerts.ts";
import { channelBench } from "../support/channel-bench.ts";
import { kettle, noticeMessage, shopper } from "../support/sample-messages.ts";
import type { SmtpServer } from "../support/smtp-server.ts";

function lastToken(smtp: SmtpServer) {
  return /token=(\S+)/.exec(smtp.mails.at(-1)?.text ?? "")?.[1] ?? "";
}

test("the account's own address is on at once, with no mail", async () => {
  const { add, smtp } = await channelBench();
  expect(await add({ type: "email" })).toMatchObject({ status: "on", destination: shopper.email });
  await expect(add({ type: "email", address: " Shopper@Example.org " })).rejects.toThrow("already");
  expect(smtp.mails).toEqual([]);
});

test("another address gets nothing until it is confirmed, and is asked again after unsubscribing", async () => {
  const { context, send, add, smtp } = await channelBench();
  const status = async () => (await listChannels(context, shopper.id))[0]?.status;
  const { id, channel } = await add({ type: "email", address: "friend@example.org", name: "Buy now" });
  expect(smtp.mails).toMatchObject([{ recipients: ["friend@example.org"], text: expect.not.stringContaining("Buy") }]);
  await expect(testChannel({ context, send }, shopper, id)).rejects.toThrow("confirmation email");
  const firstToken = lastToken(smtp);
  const link = await openLink(context, firstToken);
  expect(await status()).toBe("unconfirmed");
  await link.act("");
  expect(await status()).toBe("on");

  await turnChannelOff(context, channel, "The address was unsubscribed.");
  await (await openLink(context, firstToken)).act("");
  await expect(testChannel({ context, send }, shopper, id)).rejects.toThrow("Turn the channel on");
  expect(await turnChannelOn(context, shopper, id)).toMatchObject({ status: "unconfirmed", offReason: null });
  expect(smtp.mails).toHaveLength(2);
});

test("an account that nobody vouched for confirms its own address", async () => {
  const { context, add, smtp } = await channelBench();
  const stranger = { ...shopper, id: "stranger", emailConfirmed: undefined };
  await context.storage.tables.users.swap(stranger);
  expect(await add({ type: "email" }, stranger)).toMatchObject({ status: "unconfirmed" });
  await (await openLink(context, lastToken(smtp))).act("");
  expect(await context.storage.tables.users.get(stranger)).toMatchObject({ emailConfirmed: true });
});

test("confirmation mails are limited by address and by user, and a refusal leaves no channel", async () => {
  const { context, add, smtp } = await channelBench();
  const { id } = await add({ type: "email", address: "a@example.org" });
  for (const _ of [2, 3]) await turnChannelOn(context, shopper, id);
  await expect(turnChannelOn(context, shopper, id)).rejects.toThrow("Too many confirmation emails");
  await add({ type: "email", address: "b@example.org" });
  await expect(add({ type: "email", address: "c@example.org" })).rejects.toThrow("Too many confirmation emails");
  expect(smtp.mails).toHaveLength(4);
  expect(await listChannels(context, shopper.id)).toHaveLength(2);
});

test("email is refused with no mail server, or when it will not take the confirmation", async () => {
  const without = await channelBench(undefined, { environment: { LOWTIDE_SMTP_URL: "" } });
  await expect(without.add({ type: "email" })).rejects.toThrow("LOWTIDE_SMTP_URL");
  const { context, add, smtp } = await channelBench();
  smtp.refusal = "550 5.1.1 No such user";
  await expect(add({ type: "email", address: "typo@example.org" })).rejects.toThrow("no such address");
  expect(await listChannels(context, shopper.id)).toEqual([]);
});

test("a private address that is not allowed is refused, and never contacted", async () => {
  const { add, sink, send } = await channelBench(undefined, { environment: { LOWTIDE_ALLOW_HOSTS: "" } });
  await expect(add({ type: "webhook", url: sink.url })).rejects.toThrow("LOWTIDE_ALLOW_HOSTS");
  await expect(add({ type: "ntfy", server: sink.url, topic: "deals" })).rejects.toThrow("LOWTIDE_ALLOW_HOSTS");
  const { channel } = await add({ type: "feed" });
  expect(await send({ ...channel, type: "slack", url: sink.url }, noticeMessage())).toMatchObject({
    outcome: "retry",
    detail: expect.stringContaining("private address"),
  });
  expect(sink.requests).toEqual([]);
});

test("requests made at once cannot pass the limit on channels", async () => {
  const { context, add } = await channelBench();
  for (let count = 1; count < MOST_CHANNELS; count++) await add({ type: "feed" });
  await Promise.allSettled([1, 2, 3].map(() => add({ type: "feed" })));
  expect((await listChannels(context, shopper.id)).length).toBeLessThanOrEqual(MOST_CHANNELS);
  await add({ type: "feed" }).catch(() => {});
  await expect(add({ type: "feed" })).rejects.toThrow("20 channels");
  expect(await listChannels(context, shopper.id)).toHaveLength(MOST_CHANNELS);
});

test("a test tells how the provider answered, and tests are limited", async () => {
  const { context, send, add, sink } = await channelBench();
  const { id } = await add({ type: "webhook", url: sink.url });
  expect(await testChannel({ context, send }, shopper, id)).toEqual({ outcome: "accepted" });
  sink.answer = () => ({ status: 500 });
  for (let count = 1; count < TESTS_A_MINUTE; count++) {
    expect(await testChannel({ context, send }, shopper, id)).toEqual({
      outcome: "retry",
      detail: `${sink.host} answered 500.`,
    });
  }
  await expect(testChannel({ context, send }, shopper, id)).rejects.toThrow("10 tests a minute");
  expect(sink.requests).toHaveLength(TESTS_A_MINUTE);
});

test("the delivery log has a line for each message and channel, newest first", async () => {
  const { context } = await channelBench();
  const { alerts, notices, listings } = context.storage.tables;
  const accepted = (at: number) => ({ status: "accepted", attempts: 1, at }) as const;
  const alert = (position: number, changes: Partial<Alert>): Alert => ({
    ...{ userId: shopper.id, position, id: `alert${position}`, watchId: "watch", epoch: 1, listingId: kettle.id },
    ...{ series: "new", priceMinor: 1, previousMinor: 2, targetMinor: 1, status: "sent", stamp: Date.now() * 1000 },
    ...changes,
  });
  const digest = { message: { id: "digest", from: 2, to: 3 }, deliveries: { one: accepted(3000) } };
  const retrying = { status: "retrying", attempts: 4, at: 4000, retryAt: 9000, detail: "It answered 500." } as const;
  await alerts.put([
    alert(1, { deliveries: { one: accepted(1000), two: retrying } }),
    alert(2, digest),
    alert(3, digest),
    alert(4, { status: "pending" }),
    alert(5, { userId: "other", deliveries: { one: accepted(5000) } }),
  ]);
  const notice = { userId: shopper.id, id: "notice", createdAt: 0, title: "Gone", text: "", revision: 0 };
  await notices.swap({ ...notice, deliveries: { one: accepted(2000) }, expiresAt: Date.now() + 1e7 });
  await listings.swap(kettle);
  expect(await deliveryLog(context, shopper.id)).toMatchObject([
    {
      channelId: "two",
      title: kettle.title,
      attempts: 4,
      retryAt: "1970-01-01T00:00:09.000Z",
      detail: retrying.detail,
    },
    { channelId: "one", kind: "digest", messageId: "digest" },
    { channelId: "one", kind: "notice", title: "Gone" },
    { channelId: "one", kind: "alert", status: "accepted" },
  ]);
  expect(await deliveryLog(context, shopper.id, "two")).toHaveLength(1);
});
