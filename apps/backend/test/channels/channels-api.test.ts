import { DAY } from "@lowtide/shared";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { linkSigner } from "../../src/notify/channels/signed-links.ts";
import { AWKWARD_TITLE } from "../support/sample-messages.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { testServer } from "../support/test-server.ts";
import { startWebhookSink } from "../support/webhook-sink.ts";

async function channelServer() {
  const [sink, smtp, shop] = await Promise.all([startWebhookSink(), startSmtpServer(), startFixtureShop()]);
  onTestFinished(async () => void (await Promise.all([sink.close(), smtp.close(), shop.close()])));
  const server = await testServer({
    environment: { LOWTIDE_ALLOW_HOSTS: `${sink.host},${shop.host}`, LOWTIDE_SMTP_URL: smtp.url },
  });
  const user = await server.addUser();
  /** Watches a product that is already under its target. */
  async function raiseAlert() {
    const url = shop.set("kettle", { title: AWKWARD_TITLE, price: "89.00", currency: "EUR" });
    const listingId = (await user.rest("POST", "/listings", { url })).body.id;
    const { id } = (await user.rest("POST", "/watches", { listingId, kind: "under", targetMinor: 9000 })).body;
    return () => server.context.storage.tables.watches.get({ userId: user.user.id, id });
  }
  return { server, sink, smtp, user, raiseAlert };
}

/** A server that has mailed one alert, and the links in that mail. */
async function mailedAlert() {
  const parts = await channelServer();
  await parts.user.rest("POST", "/channels", { type: "email" });
  const watch = await parts.raiseAlert();
  await expect.poll(() => parts.smtp.mails).toHaveLength(1);
  const link = (label: string) => new RegExp(`${label}: (\\S+)`).exec(parts.smtp.mails[0]?.text ?? "")?.[1] ?? "";
  return { ...parts, watch, link };
}

function answer(url: string, text = "") {
  return fetch(url, { method: "POST", headers: { origin: "null" }, body: new URLSearchParams({ answer: text }) });
}

test("a channel is added, tested, listed without its secrets and removed, by its owner only", async () => {
  const { server, sink, user } = await channelServer();
  const { id, secret } = (await user.rest("POST", "/channels", { type: "webhook", url: `${sink.url}/private` })).body;
  expect((await user.rest("POST", `/channels/${id}/test`)).body).toEqual({ outcome: "accepted" });
  expect(sink.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toMatchObject([
    { alerts: [], notices: [{ title: "A test from Lowtide" }] },
  ]);
  const listed = { id, type: "webhook", name: "Webhook", destination: sink.host, status: "on", offReason: null };
  expect((await user.trpc.channels.list.query()).items).toEqual([{ ...listed, createdAt: expect.any(String) }]);

  const other = await server.addUser();
  for (const [method = "", path] of [
    ["DELETE", ""],
    ["POST", "/test"],
    ["POST", "/turn-on"],
  ]) {
    expect((await other.rest(method, `/channels/${id}${path}`)).status).toBe(404);
  }
  expect((await other.rest("GET", "/channels")).body.items).toEqual([]);
  expect((await server.stranger.rest("GET", "/channels")).status).toBe(401);
  expect((await user.rest("DELETE", `/channels/${id}`)).status).toBe(200);
  expect((await user.rest("GET", "/channels")).body.items).toEqual([]);
  expect((await user.rest("GET", "/channels/push-key")).body).toEqual({
    publicKey: expect.stringMatching(/^[\w-]{87}$/),
  });
});

test("bad input is refused with its cause", async () => {
  const { sink, user } = await channelServer();
  const causes: [object, RegExp][] = [
    [{ type: "pigeon" }, /type.*webhook/],
    [{ type: "webhook" }, /url must be an address/],
    [{ type: "webhook", url: `ftp://${sink.host}/` }, /url must be an address/],
    [{ type: "email", address: "a@example.org\r\nBcc: b@example.org" }, /address must be an email address/],
    [{ type: "email", to: "friend@example.org" }, /"to"/],
    [{ type: "ntfy", server: sink.url, topic: "a/b" }, /topic must be a topic name/],
    [{ type: "telegram", server: sink.url, botToken: "1:a/../b", chatId: 1 }, /botToken must be the token/],
    [{ type: "telegram", server: sink.url, botToken: "1:a", chatId: "me" }, /chatId must be a chat's number/],
    [{ type: "apprise", url: sink.url, urls: "sns://a,sns://b" }, /urls must be one Apprise URL/],
  ];
  for (const [input, cause] of causes) {
    const { status, body } = await user.rest("POST", "/channels", input);
    expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  }
});

test("a dead channel is turned off, logged, told of in the feed, and can be turned on again", async () => {
  const { sink, user, raiseAlert } = await channelServer();
  sink.answer = () => ({ status: 410 });
  const gone = "The endpoint is gone (410).";
  const { id } = (await user.rest("POST", "/channels", { type: "webhook", url: sink.url })).body;
  const { feedUrl } = (await user.rest("POST", "/channels", { type: "feed" })).body;
  await raiseAlert();
  await expect.poll(async () => (await fetch(feedUrl)).text()).toMatch(/was turned off[\s\S]*The endpoint is gone/);
  expect((await fetch(feedUrl)).headers.get("content-type")).toBe("application/atom+xml; charset=utf-8");
  expect((await fetch(`${feedUrl}0`)).status).toBe(404);
  await expect
    .poll(async () => (await user.rest("GET", `/deliveries?channelId=${id}`)).body.items)
    .toContainEqual(expect.objectContaining({ kind: "alert", status: "failed", attempts: 1, detail: gone }));
  await expect
    .poll(async () => (await user.rest("GET", "/channels")).body.items[0])
    .toMatchObject({
      status: "off",
      offReason: gone,
    });
  expect((await user.rest("POST", `/channels/${id}/turn-on`)).body).toMatchObject({ status: "on", offReason: null });
});

test("opening a mail's links changes nothing, and answering them acts with no sign-in", async () => {
  const { user, watch, link } = await mailedAlert();
  const before = await watch();
  for (const label of ["Snooze", "Lower the target", "I bought it", "Unsubscribe"]) {
    const page = await (await fetch(`${link(label)}&answer=1`)).text();
    expect(page).toContain('<form method="post">');
    expect(page).not.toContain("<b>");
  }
  expect(await watch()).toEqual(before);
  expect((await user.trpc.channels.list.query()).items).toMatchObject([{ status: "on" }]);

  const lower = link("Lower the target");
  expect(await (await fetch(lower)).text()).toContain('value="84.55"');
  for (const [typed, cause] of Object.entries({ '"><b>': "is not a price", 0: "is zero", 95: "over €90.00" })) {
    const refused = await answer(lower, typed);
    expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(await (await answer(lower, "79,90")).text()).toContain("Your target is now €79.90");
  expect(await watch()).toMatchObject({ targetMinor: 7990, paused: false });

  expect((await answer(link("Snooze"), "9999")).status).toBe(400);
  await answer(link("Snooze"), "30");
  expect((await watch())?.snoozedUntil).toBeGreaterThan(Date.now() + 29 * DAY);

  await answer(link("I bought it"));
  await answer(link("Snooze"), "1");
  expect(await watch()).toMatchObject({ paused: true, boughtAt: expect.any(Number) });
  expect((await watch())?.snoozedUntil).toBeUndefined();
});

test("one-click unsubscribe works in both form encodings, with no Origin and no redirect", async () => {
  const { user, link } = await mailedAlert();
  const multipart = new FormData();
  multipart.set("List-Unsubscribe", "One-Click");
  for (const body of [new URLSearchParams("List-Unsubscribe=One-Click"), multipart]) {
    expect((await fetch(link("Unsubscribe"), { method: "POST", body, redirect: "manual" })).status).toBe(200);
    const { items } = await user.trpc.channels.list.query();
    expect(items).toMatchObject([{ status: "off", offReason: "The address was unsubscribed." }]);
    expect(await user.trpc.channels.turnOn.mutate({ id: items[0]?.id ?? "" })).toMatchObject({ status: "on" });
  }
});

test("a link that was cut, altered or has expired does nothing", async () => {
  const { server, user, watch, link } = await mailedAlert();
  const before = await watch();
  const signedLongAgo = await linkSigner({ ...server.context, now: () => Date.now() - 15 * DAY });
  const signatureOf = (url: string) => url.slice(url.lastIndexOf("."));
  const bought = link("I bought it");
  const causes = {
    [bought.slice(0, -1)]: "not valid",
    [bought.replace(signatureOf(bought), signatureOf(link("Snooze")))]: "not valid",
    [`${server.url}/links`]: "not valid",
    [signedLongAgo({ action: "bought", userId: user.user.id, id: before?.id ?? "" })]: "has expired",
  };
  for (const [url, cause] of Object.entries(causes)) {
    const refused = await answer(url);
    expect([refused.status, await refused.text()]).toEqual([403, expect.stringContaining(cause)]);
  }
  expect(await watch()).toEqual(before);
});
