import { readFileSync } from "node:fs";
import { MINUTE } from "@lowtide/shared";
import { expect, test, vi } from "vitest";
import { keepDeadLetter } from "../../src/runtime/dead-letters.ts";
import { StorageUnavailableError } from "../../src/storage/storage.ts";
import { lowtide } from "../support/run-command.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf, testServer } from "../support/test-server.ts";
import { userWithBelongings } from "./belongings.ts";

const METRICS_TOKEN = "a-token-for-the-scraper";
const scrape = async (caller) => (await caller.send("/metrics")).text();

test("dead letters are listed, retried and dropped, by call and by command, and show as lag until they are handled", async () => {
  let ahead = 0;
  const { context, addUser, environment } = await testServer({ roles: ["api"], now: () => Date.now() + ahead });
  const { trpc, rest } = await addUser("admin");
  const event = { type: "withdrawn", listingId: "shop.example:a", series: "new", userId: "u", watchId: "w", epoch: 1 };
  await keepDeadLetter(context, { origin: "log", item: event, error: new Error("First") });
  const job = { shard: 0, item: { type: "alerts", alerts: [{ userId: "u", position: 1, id: "n" }], looks: 0 } };
  await keepDeadLetter(context, { origin: "alertOutbox", item: job, error: new Error("Second") });

  const [first, second] = (await trpc.operator.deadLetters.query()).items;
  expect([first.error, second.error]).toEqual(["Error: First", "Error: Second"]);
  expect((await rest("POST", `/dead-letters/${first.id}/retry`)).status).toBe(200);
  expect((await rest("POST", `/dead-letters/${first.id}/retry`)).status).toBe(404);
  expect(JSON.parse((await lowtide(environment, "dead-letters", "list")).output)).toEqual(second);
  expect((await lowtide(environment, "dead-letters", "retry", second.id)).status).toBe(0);
  await keepDeadLetter(context, { origin: "log", item: event, error: new Error("Third") });
  const [third] = (await trpc.operator.deadLetters.query()).items;
  expect((await lowtide(environment, "dead-letters", "drop", third.id)).status).toBe(0);
  await keepDeadLetter(context, { origin: "log", item: event, error: new Error("Fourth") });
  const [fourth] = (await trpc.operator.deadLetters.query()).items;
  expect((await rest("DELETE", `/dead-letters/${fourth.id}`)).status).toBe(200);
  expect((await rest("DELETE", `/dead-letters/${fourth.id}`)).status).toBe(404);
  expect((await trpc.operator.deadLetters.query()).items).toEqual([]);

  ahead = 10 * MINUTE;
  const lag = (await trpc.operator.lag.query()).items.filter(({ waiting }) => waiting > 0);
  expect(lag.map(({ name, waiting, oldestSeconds }) => [name, waiting, oldestSeconds > 500])).toEqual([
    ["log", 1, true],
    ["alertOutbox", 1, true],
  ]);
});

test("metrics are for operators, count the work done, and hold every name that the example rules use", async () => {
  const server = await shopServer();
  const user = await userWithBelongings(server);
  expect([(await server.stranger.send("/metrics")).status, (await user.send("/metrics")).status]).toEqual([401, 403]);
  const text = await scrape(await server.addUser("maintainer"));
  expect(text).toMatch(/^lowtide_checks_total\{site="other",outcome="read"\} [1-9]/m);
  expect(text).toContain('lowtide_alerts_total{status="sent"} 1\n');
  expect(text).toContain('lowtide_deliveries_total{channel="feed",outcome="accepted"} 2\n');
  expect(text).toContain('lowtide_failed_calls_total{status="403"} 1\n');
  const rules = readFileSync(new URL("../../../../docs/prometheus-rules.yml", import.meta.url), "utf8");
  const isDueHere = (name) => name !== "lowtide_disk_free_bytes" || !server.context.settings.cluster;
  for (const name of rules.match(/lowtide_\w+/g).filter(isDueHere)) expect(text).toContain(`# TYPE ${name} `);
});

test("a process with no api role serves only its health and metrics, also in an outage", async () => {
  const server = await testServer({ roles: ["notifier"], environment: { LOWTIDE_METRICS_TOKEN: METRICS_TOKEN } });
  const statusOf = async (path) => (await server.stranger.send(path)).status;
  expect([await statusOf("/healthz"), await statusOf("/api/v1/me"), server.setupLink]).toEqual([200, 404, undefined]);
  const scraper = callerOf(server.url, { authorization: `Bearer ${METRICS_TOKEN}` });
  expect(await scrape(scraper)).toContain("lowtide_storage_up 1");
  vi.spyOn(server.context.storage.log, "length").mockRejectedValue(new StorageUnavailableError("Down"));
  expect(await scrape(scraper)).toContain("lowtide_storage_up 0");
});
