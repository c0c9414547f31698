import { expect, test } from "vitest";
import { newSecret } from "../../accounts/secrets.ts";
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
