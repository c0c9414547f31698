import { HOUR } from "@lowtide/shared";
import { RateLimiterRes } from "rate-limiter-flexible";
import { expect, test } from "vitest";
import { updateVolatile } from "../../src/storage/access.ts";
import { testContext } from "../support/test-context.ts";
import { clockedStorage, count } from "./samples.ts";

test("a volatile value is swapped from what was expected, until its time is up", async () => {
  const { storage, clock } = await clockedStorage();
  const swap = (expected, next) => storage.volatile.swap({ key: "k", expected, next, ttlMs: HOUR });
  expect([await swap("", "a"), await swap(undefined, ""), await swap(undefined, "b")]).toEqual([false, true, false]);
  expect(await swap("", "🌊")).toBe(true);
  expect(await storage.volatile.get("k")).toBe("🌊");
  clock.time += HOUR;
  expect(await storage.volatile.get("k")).toBeUndefined();
  expect([await swap("🌊", "c"), await swap(undefined, "0")]).toEqual([false, true]);
  const increase = (value) => ({ value: value + 1, result: value });
  await Promise.all(count(10, () => updateVolatile(storage.volatile, { key: "k", ttlMs: HOUR }, increase)));
  expect(await storage.volatile.get("k")).toBe("10");
});

test("a signal reaches those who listen to its topic", async () => {
  const { signals } = (await testContext()).storage;
  const heard = [];
  const stop = signals.listen("news", (text) => heard.push(text));
  signals.send("other", "no");
  signals.send("news", "yes");
  stop();
  signals.send("news", "too late");
  expect(heard).toEqual(["yes"]);
});

test("a rate limit counts by name and caller", async () => {
  const { storage } = await testContext();
  const limiter = storage.rateLimiter({ name: "one", points: 2, seconds: 3600 });
  await limiter.consume("a", 2);
  await expect(limiter.consume("a")).rejects.toBeInstanceOf(RateLimiterRes);
  expect(await limiter.consume("b")).toMatchObject({ remainingPoints: 1 });
  const other = storage.rateLimiter({ name: "two", points: 2, seconds: 3600 });
  expect(await other.consume("a")).toMatchObject({ remainingPoints: 1 });
});
