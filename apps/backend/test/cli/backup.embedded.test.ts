import { chownSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freshStorage } from "../support/fresh-storage.ts";
import { lowtide } from "../support/run-command.ts";
import { serveProcess } from "../support/serve-process.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf, testServer } from "../support/test-server.ts";

async function emptyFolder() {
  const { environment, release } = await freshStorage();
  onTestFinished(release);
  return environment.LOWTIDE_DATA_DIR;
}

test("a backup under load restores whole, into a server that is running", async () => {
  const busy = await shopServer();
  const { trpc, token } = await busy.addUser();
  await trpc.me.update.mutate({ digestSeconds: 0 });
  const made = [];
  let loading = true;
  const load = [0, 1, 2].map(async (lane) => {
    for (let step = 0; loading; step += 1) {
      const { id: listingId } = await trpc.listings.add.mutate({ url: busy.shop.set(`item-${lane}-${step}`) });
      made.push((await trpc.watches.create.mutate({ listingId, targetMinor: 20_000 })).id);
    }
  });
  await expect.poll(() => made.length).toBeGreaterThan(20);
  const before = [...made];
  const file = join(await emptyFolder(), "backup.db");
  expect(await lowtide(busy.environment, "backup", file)).toMatchObject({ status: 0 });
  loading = false;
  await Promise.all(load);
  await busy.stop();
  expect(made.length).toBeGreaterThan(before.length);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const environment = { ...busy.environment, LOWTIDE_DATA_DIR: await emptyFolder() };
  const spare = await serveProcess(environment);
  onTestFinished(() => spare.kill());
  const restored = await lowtide(environment, "restore", file);
  expect(restored).toMatchObject({ status: 0, output: expect.stringContaining("is kept as") });
  expect(statSync(/kept as (.+)\.$/.exec(restored.output)[1]).size).toBeGreaterThan(0);

  // Work that was under way at that moment is finished: every watch ends with exactly one sent alert.
  const after = callerOf(spare.url, { authorization: `Bearer ${token}` }).trpc;
  const watches = () => after.watches.list.query({ limit: 10_000 }).then(({ items }) => items);
  await expect.poll(async () => (await watches()).map(({ id }) => id)).toEqual(expect.arrayContaining(before));
  const all = await watches();
  for (const { listingId } of all) await after.listings.check.mutate({ id: listingId });
  await expect
    .poll(async () =>
      (await after.alerts.list.query({ limit: 10_000 })).items
        .map(({ watchId, status }) => `${watchId} ${status}`)
        .sort(),
    )
    .toEqual(all.map(({ id }) => `${id} sent`).sort());
});

test("a bad backup changes nothing, a good one mends a damaged file, and a cluster is told what to use", async () => {
  const server = await testServer({ roles: ["api"] });
  const { user } = await server.addUser();
  await server.stop();
  const run = (...args) => lowtide({ ...server.environment, LOWTIDE_PUBLIC_URL: server.url }, ...args);
  const folder = await emptyFolder();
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

  const cluster = { LOWTIDE_REDIS_URL: "redis://unused.invalid", LOWTIDE_CQL_URL: "cql://unused.invalid/lowtide" };
  expect((await lowtide(cluster, "backup", good)).errors).toContain("nodetool snapshot");
});

test("a restored file keeps the owner of the one it replaces, also when root restores it", async () => {
  const environment = { LOWTIDE_DATA_DIR: await emptyFolder() };
  const [database, backup] = [join(environment.LOWTIDE_DATA_DIR, "lowtide.db"), join(await emptyFolder(), "backup.db")];
  await lowtide(environment, "user", "add", "ada@example.org");
  await lowtide(environment, "backup", backup);
  // Only root can give a file away.
  const owner = process.getuid() || 4780;
  chownSync(database, owner, -1);
  expect((await lowtide(environment, "restore", backup)).status).toBe(0);
  expect(statSync(database).uid).toBe(owner);
});
