import { expect, test } from "vitest";
import { parseRetryAfter } from "./results.ts";

const NOW = Date.parse("2030-11-06T08:49:07Z");

test.each([
  [{ "retry-after": " 120 " }, 120_000],
  [{ "retry-after": "0.5" }, 500],
  [{ "retry-after": "Wed, 06 Nov 2030 08:49:37 GMT" }, 30_000],
  [{ "retry-after": "Wednesday, 06-Nov-30 08:49:37 GMT" }, 30_000],
  [{ "retry-after": "Wed Nov  6 08:49:37 2030" }, 30_000],
  [{ "retry-after": "Wed, 06 Nov 2030 08:00:10 GMT", date: "Wed, 06 Nov 2030 08:00:00 GMT" }, 10_000],
  [{ "retry-after": "Mon, 01 Jan 2024 00:00:00 GMT" }, 0],
  [{ "retry-after": "99999999999" }, 86_400_000],
  [{ "retry-after": "-1" }, undefined],
  [{ "retry-after": "soon" }, undefined],
  [{}, undefined],
])("%j asks for a wait of %s ms", (headers, wait) => {
  expect(parseRetryAfter(headers, NOW)).toBe(wait);
});
