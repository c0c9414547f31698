import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lowtide } from "../support/run-command.ts";
import { testServer } from "../support/test-server.ts";

test("a deleted account's address and channels cannot be read from the data folder", async () => {
  const server = await testServer({ roles: ["api"] });
  const { user, rest } = await server.addUser();
  const { body } = await rest("POST", "/channels", { type: "webhook", url: "https://hooks.example/private-path" });
  await server.stop();
  const folder = server.environment.LOWTIDE_DATA_DIR;
  const traces = [user.email, "private-path", body.secret];
  const found = () =>
    traces.filter((trace) => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(trace)));
  expect(found()).toEqual(traces);
  await lowtide(server.environment, "user", "delete", user.email, "--yes");
  expect(found()).toEqual([]);
});
