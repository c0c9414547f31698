import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { decrypt } from "http_ece";
import { expect, test } from "vitest";
import { listChannels, turnChannelOff } from "../../src/notify/channels/manage-channels.ts";
import { vapidKeys } from "../../src/notify/channels/web-push.ts";
import { channelBench } from "../support/channel-bench.ts";
import { AWKWARD_TITLE, AWKWARD_TITLE_AS_TEXT, alertMessage, digestMessage } from "../support/sample-messages.ts";

/** The claims of a VAPID header (RFC 8292), if the key that the browser subscribed with signed them. */
function vapidClaims(authorization: string, serverKey: string) {
  const [, signed = "", claims = "", signature = "", named] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  const point = Buffer.from(serverKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const genuine = verify(
    "sha256",
    Buffer.from(signed),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return genuine && named === serverKey ? JSON.parse(Buffer.from(claims, "base64url").toString()) : undefined;
}

/** A push service (RFC 8030), and the browser behind it. */
async function pushBench() {
  const bench = await channelBench();
  const { sink, context } = bench;
  const { publicKey } = await vapidKeys(context);
  const browser = createECDH("prime256v1");
  const keys = { p256dh: browser.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  const shown: Record<string, string>[] = [];
  sink.answer = ({ headers, bytes }) => {
    const claims = vapidClaims(headers.authorization ?? "", publicKey);
    const lifetime = claims?.exp - Date.now() / 1000;
    const fresh = lifetime > 0 && lifetime <= 86_400;
    if (!fresh || claims.aud !== `http://${sink.host}` || /localhost/.test(claims.sub)) return { status: 403 };
    if (!headers.ttl || !/^[\w-]{1,32}$/.test(headers.topic ?? "")) return { status: 400 };
    if (bytes.length > 4096) return { status: 413 };
    shown.push(
      JSON.parse(decrypt(bytes, { version: "aes128gcm", privateKey: browser, authSecret: keys.auth }).toString()),
    );
    return { status: 201 };
  };
  const subscription = { type: "push", endpoint: sink.url, keys } as const;
  return { ...bench, ...(await bench.add(subscription)), subscription, shown };
}

test("a push is signed, lasts 30 minutes, and decrypts to plain text", async () => {
  const { send, channel, sink, shown } = await pushBench();
  expect(await send(channel, alertMessage({ title: AWKWARD_TITLE }))).toEqual({ outcome: "accepted" });
  expect(sink.requests[0]?.headers).toMatchObject({ ttl: "1800", urgency: "high", "content-encoding": "aes128gcm" });
  expect(shown).toEqual([
    {
      title: `€89.00 at amazon.de: ${AWKWARD_TITLE_AS_TEXT}`,
      body: expect.stringMatching(/^Down 11% from €100\.00\..* CEST\.$/),
      url: "https://www.amazon.de/dp/B0C1234567",
      tag: "message1",
      image: "https://images.example.org/kettle.jpg",
    },
  ]);
});

test("a repeat has the same topic, and another message a different one", async () => {
  const { send, channel, sink } = await pushBench();
  for (const message of [alertMessage(), alertMessage(), digestMessage(2)]) await send(channel, message);
  const [first, repeat, other] = sink.accepted.map((request) => request.headers.topic);
  expect(repeat).toBe(first);
  expect(other).not.toBe(first);
});

test("a huge digest, and an alert with huge fields, both fit", async () => {
  const { send, channel, shown } = await pushBench();
  const long = (length: number) => `https://shop.example/?${"\\".repeat(length)}`;
  for (const length of [470, 1970, 9000]) {
    const huge = { title: "長".repeat(5000), url: long(length), imageUrl: long(length) };
    expect(await send(channel, alertMessage(huge))).toEqual({ outcome: "accepted" });
  }
  await send(channel, digestMessage(50_000, { title: "長".repeat(500) }));
  expect(shown[3]).toMatchObject({ title: "50,000 price alerts", body: expect.stringMatching(/And 49,99\d more/) });
});

test.each([
  [404, { outcome: "dead" }],
  [410, { outcome: "dead" }],
  [413, { outcome: "refused" }],
  [429, { outcome: "retry", afterMs: 30_000 }],
])("a %i from the push service gives %o", async (status, result) => {
  const { send, channel, sink } = await pushBench();
  sink.answer = () => ({ status, headers: { "retry-after": "30" } });
  expect(await send(channel, alertMessage())).toMatchObject(result);
});

test("a browser that subscribes again has one channel, and it is on", async () => {
  const { context, channel, add, subscription } = await pushBench();
  await turnChannelOff(context, channel, "Ended.");
  await add(subscription);
  expect(await listChannels(context, channel.userId)).toMatchObject([{ status: "on", offReason: null }]);
});

test("a key that is no point on the curve is refused", async () => {
  const { add, subscription } = await pushBench();
  const keys = { ...subscription.keys, p256dh: `B${"A".repeat(86)}` };
  await expect(add({ ...subscription, keys })).rejects.toThrow("not a P-256 public key");
});

test("processes that start at once agree on one key pair", async () => {
  const { context } = await channelBench();
  const processes = Array.from({ length: 4 }, () => ({ ...context, storage: { ...context.storage } }));
  const pairs = await Promise.all(processes.map(vapidKeys));
  expect(new Set(pairs.map((pair) => pair.privateKey)).size).toBe(1);
});
