import { MINUTE } from "@lowtide/shared";
import { expect, test } from "vitest";
import { newSecret } from "../../accounts/secrets.ts";
import { StorageUnavailableError } from "../../storage/storage.ts";
import { totalsOf } from "./counters.ts";
import { createLogger } from "./logger.ts";

test("a log line is JSON with the cause, and holds no secret", () => {
  const lines = [];
  const logger = createLogger({ logLevel: "info" }, { write: (line) => lines.push(line) });
  const secret = newSecret();
  const cause = new Error(
    `No answer from redis://default:${secret}@cache:6379 or https://shop.example/?apiKey=${secret}&a=1`,
  );
  const error = Object.assign(new Error(`Bad token lt_abc_${secret}`, { cause }), { command: { args: [secret] } });
  logger.error({ err: error }, "It failed");
  expect(lines[0]).not.toContain(secret);
  expect(JSON.parse(lines[0])).toMatchObject({
    level: "error",
    msg: "It failed",
    err: { message: expect.stringContaining("@cache:6379") },
  });
});

test("an hour of failing each second writes a few lines, hides no other line, and is counted in full", () => {
  const lines = [];
  let time = 0;
  const logger = createLogger({ logLevel: "info" }, { write: (line) => lines.push(JSON.parse(line)) }, () => time);
  for (; time < 60 * MINUTE; time += 1000) {
    logger.warn({ err: new StorageUnavailableError("Full") }, "A step failed");
    if (time === 5 * MINUTE) logger.warn({ err: new TypeError("A bug") }, "A step failed");
  }
  expect(lines.filter(({ err }) => err?.message === "Full")).toHaveLength(60);
  expect(lines.filter(({ like }) => like === "A step failed")).toHaveLength(6);
  expect(lines.filter(({ err }) => err?.message === "A bug")).toHaveLength(1);
  expect(totalsOf("storage_failures")).toEqual([{ labels: [], total: 3600 }]);
});
