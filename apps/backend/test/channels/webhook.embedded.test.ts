import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { channelBench } from "../support/channel-bench.ts";
import { AWKWARD_TITLE, alertMessage, digestMessage, noticeMessage, sampleAlert } from "../support/sample-messages.ts";

async function webhookBench() {
  const bench = await channelBench();
  const { channel, secret = "" } = await bench.add({ type: "webhook", url: `${bench.sink.url}?key=private` });
  const verified = () => bench.sink.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  return { ...bench, channel, verified };
}

test("a webhook verifies with the reference library, and carries the alert as data", async () => {
  const { send, sink, channel, verified } = await webhookBench();
  expect(await send(channel, alertMessage({ title: AWKWARD_TITLE }))).toEqual({ outcome: "accepted" });
  expect(verified()).toEqual([
    { alerts: [{ ...sampleAlert({ title: AWKWARD_TITLE }), checkedAt: "2026-07-01T10:15:00.000Z" }] },
  ]);
  expect(sink.requests[0]).toMatchObject({
    path: "/hook?key=private",
    headers: { "content-type": "application/json" },
  });
});

test("a message that its last look stops is not posted", async () => {
  const { send, sink, channel } = await webhookBench();
  const stopped = { outcome: "retry", detail: "The price changed.", afterMs: 0 } as const;
  expect(await send(channel, alertMessage(), async () => stopped)).toEqual(stopped);
  expect(sink.requests).toEqual([]);
});

test("a notice has no alerts", async () => {
  const { send, channel, verified } = await webhookBench();
  await send(channel, noticeMessage("Gone"));
  expect(verified()).toEqual([
    { alerts: [], notices: [{ id: "notice1", title: "Gone", text: "Gone: the page is gone." }] },
  ]);
});

test("a digest carries every alert", async () => {
  const { send, sink, channel } = await webhookBench();
  await send(channel, digestMessage(50_000));
  expect(new Set(sink.alerts().map((alert) => alert.id)).size).toBe(50_000);
});

test("only a 2xx succeeds, only a 410 is final, and every attempt has the same id", async () => {
  const { send, sink, channel } = await webhookBench();
  const outcomes = {
    200: "accepted",
    307: "retry",
    400: "retry",
    404: "retry",
    410: "dead",
    413: "refused",
    500: "retry",
  };
  for (const [status, outcome] of Object.entries(outcomes)) {
    sink.answer = ({ path }) => ({ status: Number(status), headers: { location: "/elsewhere" }, body: path });
    const result = await send(channel, alertMessage());
    expect(result.outcome, status).toBe(outcome);
    expect(JSON.stringify(result)).not.toContain("private");
  }
  expect(sink.requests.map((request) => request.headers["webhook-id"])).toEqual(Array(7).fill("message1"));
});

test("Retry-After is read as seconds or as a date, and a wait is at most an hour", async () => {
  const { send, sink, add } = await channelBench(undefined, { now: () => Date.parse("2030-01-01T00:00:00Z") });
  const { channel } = await add({ type: "webhook", url: sink.url });
  const waits = { "7": 7000, "Tue, 01 Jan 2030 00:02:00 GMT": 120_000, "999999": 3_600_000, soon: undefined };
  for (const [header, afterMs] of Object.entries(waits)) {
    sink.answer = () => ({ status: 429, headers: { "retry-after": header } });
    expect(await send(channel, alertMessage())).toEqual({ outcome: "retry", detail: expect.any(String), afterMs });
  }
});

test("an endpoint that is down is tried again, and its path stays secret", async () => {
  const { send, sink, channel } = await webhookBench();
  await sink.close();
  expect(await send(channel, alertMessage())).toEqual({
    outcome: "retry",
    detail: `${sink.host} could not be reached: it refused the connection.`,
  });
});

test("an endpoint that stalls holds few sends, and another on the same host still gets its message", async () => {
  const { send, sink, channel, add } = await webhookBench();
  const stall = Promise.withResolvers<void>();
  sink.answer = async ({ path }) => {
    if (path !== "/quick") await stall.promise;
    return { status: 204 };
  };
  const quick = await add({ type: "webhook", url: `http://${sink.host}/quick` });
  const sends = Array.from({ length: 300 }, () => send(channel, alertMessage()));
  expect(await send(quick.channel, alertMessage())).toEqual({ outcome: "accepted" });
  for (const result of await Promise.all(sends.slice(16)))
    expect(result).toMatchObject({ outcome: "retry", afterMs: 2000 });
  stall.resolve();
  await Promise.all(sends);
  expect(await send(channel, alertMessage())).toEqual({ outcome: "accepted" });
  expect(sink.accepted).toHaveLength(1 + 16 + 1);
});
