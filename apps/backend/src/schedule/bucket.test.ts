import { DAY, HOUR, MINUTE, SECOND } from "@lowtide/shared";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mostWithin } from "../../test/support/call-rates.ts";
import { afterAnswer, FULL_BUCKET, grant } from "./bucket.ts";

const START = Date.UTC(2030, 0, 1);

test("no pattern of asking passes the rate by more than a tenth of a second's calls, or the quota at all", async () => {
  const limitses = fc.record({
    callsPerSecond: fc.constantFrom(0.01, 0.1, 1, 7, 50),
    callsPerDay: fc.constantFrom(undefined, 3, 100, 5000),
  });
  const pause = fc.oneof(fc.nat(50), fc.nat(20 * SECOND), fc.nat(3 * HOUR));
  const asks = fc.array(fc.tuple(pause, fc.nat(9), fc.nat(9)), { maxLength: 400, size: "max" });
  await fc.assert(
    fc.property(limitses, asks, (limits, steps) => {
      let [bucket, now] = [FULL_BUCKET, START];
      const times = [];
      for (const [wait, ordinary, urgent] of steps) {
        now += wait;
        const [calls, after] = grant(bucket, { ...limits, bucket: "shop", batchSize: 1 }, { ordinary, urgent, now });
        times.push(...Array(calls.ordinary + calls.urgent).fill(now));
        bucket = after;
      }
      for (const span of [SECOND, MINUTE, HOUR]) {
        expect(mostWithin(times, span)).toBeLessThanOrEqual(Math.ceil(limits.callsPerSecond * (span / SECOND + 0.1)));
      }
      expect(mostWithin(times, DAY)).toBeLessThanOrEqual(limits.callsPerDay ?? Number.POSITIVE_INFINITY);
    }),
    { seed: 6 },
  );
});

test("refusals of calls that were under way together count once, and good answers undo the slowing", () => {
  const limits = { bucket: "shop", callsPerSecond: 100, batchSize: 1 };
  const answer = (kind, listingId, startedAt) => ({
    kind,
    listingId,
    startedAt,
    now: startedAt + 5,
    extraCalls: 0,
    lane: "ordinary",
  });
  let bucket = FULL_BUCKET;
  for (const id of "abcdef") bucket = afterAnswer(bucket, limits, answer("refused", id, START));
  expect(bucket).toMatchObject({ slowdown: 2, pausedUntil: START + 5 + SECOND });
  bucket = afterAnswer(bucket, limits, answer("refused", "g", START + MINUTE));
  expect(bucket).toMatchObject({ slowdown: 4, pausedUntil: START + MINUTE + 5 + 2 * SECOND });
  for (const id of "abcde") bucket = afterAnswer(bucket, limits, answer("good", id, START + HOUR));
  expect(bucket.slowdown).toBe(1);
});
