import { once } from "node:events";
import { chownSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { databasePath, openSqlite } from "../../src/storage/embedded-file.ts";
import { emptyFolder } from "../support/empty-folder.ts";
import { lowtide } from "../support/run-command.ts";
import { serveProcess } from "../support/serve-process.ts";
import { testServer } from "../support/test-server.ts";

test("a bad backup changes nothing, and a good one mends a damaged file", async () => {
  const server = await testServer({ roles: ["api"] });
  const { user } = await server.addUser();
  await server.stop();
  const run = (...args) => lowtide({ ...server.environment, LOWTIDE_PUBLIC_URL: server.url }, ...args);
  const folder = emptyFolder();
  const [good, cut] = [join(folder, "good.db"), join(folder, "cut.db")];
  await run("backup", good);
  expect((await run("backup", good)).errors).toContain("exists already");
  writeFileSync(cut, readFileSync(good).subarray(0, statSync(good).size / 2));
  expect(await run("restore", cut)).toMatchObject({
    status: 1,
    errors: expect.stringContaining("Nothing was changed"),
  });
  expect((await run("restore", folder)).errors).toContain("it is a folder");

  writeFileSync(join(server.environment.LOWTIDE_DATA_DIR, "lowtide.db"), readFileSync(cut));
  expect(await run("doctor")).toMatchObject({
    status: 1,
    output: expect.stringMatching(/^PROBLEM Storage: .*lowtide restore/m),
  });
  expect((await run("restore", good)).status).toBe(0);
  expect((await run("user", "list")).output).toBe(`${user.email}\tuser`);
});

test("a restored file keeps the owner of the one it replaces, also when root restores it", async () => {
  const environment = { LOWTIDE_DATA_DIR: emptyFolder() };
  const [database, backup] = [join(environment.LOWTIDE_DATA_DIR, "lowtide.db"), join(emptyFolder(), "backup.db")];
  await lowtide(environment, "user", "add", "ada@example.org");
  await lowtide(environment, "backup", backup);
  // Only root can give a file away.
  const owner = process.getuid() || 4780;
  chownSync(database, owner, -1);
  expect((await lowtide(environment, "restore", backup)).status).toBe(0);
  expect(statSync(database).uid).toBe(owner);
});

test.each(["restore", "user"])(
  "what root's `lowtide %s` makes in a service's folder is the service's",
  async (name) => {
    const backup = join(emptyFolder(), "backup.db");
    const elsewhere = { LOWTIDE_DATA_DIR: emptyFolder() };
    await lowtide(elsewhere, "user", "list");
    await lowtide(elsewhere, "backup", backup);
    const folder = emptyFolder();
    const owner = process.getuid() || 4780;
    chownSync(folder, owner, -1);
    expect((await lowtide({ LOWTIDE_DATA_DIR: folder }, name, name === "user" ? "list" : backup)).status).toBe(0);
    expect(new Set(readdirSync(folder).map((file) => statSync(join(folder, file)).uid))).toEqual(new Set([owner]));
  },
);

test("a command that a restore overtakes fails at its next write, and leaves the restored data alone", async () => {
  const environment = { LOWTIDE_DATA_DIR: emptyFolder() };
  const backup = join(emptyFolder(), "backup.db");
  await lowtide(environment, "user", "list");
  await lowtide(environment, "backup", backup);
  const storage = openSqlite({ path: databasePath(environment.LOWTIDE_DATA_DIR) });
  onTestFinished(() => storage.close());
  expect((await lowtide(environment, "restore", backup)).status).toBe(0);
  const mailboxes = Array.from({ length: 1000 }, (_, index) => ({ userId: `${index}`, lastMessageAt: 0, stamp: 1 }));
  for (const rows of [mailboxes.slice(0, 1), mailboxes]) {
    await expect(storage.tables.mailboxes.put(rows)).rejects.toThrow("A restore has replaced the data");
  }
});

test("a worker that starts again after a restore leaves the port to the process that had it", async () => {
  const owner = createServer().listen(0, "127.0.0.1");
  await once(owner, "listening");
  const { port } = owner.address() as { port: number };
  const environment = { LOWTIDE_DATA_DIR: emptyFolder(), LOWTIDE_PORT: String(port), LOWTIDE_LOG_LEVEL: "silent" };
  const worker = await serveProcess(environment, "matcher");
  onTestFinished(() => worker.kill());
  const backup = join(emptyFolder(), "backup.db");
  await lowtide(environment, "backup", backup);
  owner.close();
  const startedAgain = once(worker.child.stdout, "data");
  expect((await lowtide(environment, "restore", backup)).status).toBe(0);
  await startedAgain;
  await expect(fetch(`http://127.0.0.1:${port}/healthz`)).rejects.toThrow("fetch failed");
});
