import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { emptyFolder } from "../support/empty-folder.ts";
import { freshStorage } from "../support/fresh-storage.ts";
import { lowtide } from "../support/run-command.ts";
import { serveProcess } from "../support/serve-process.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf } from "../support/test-server.ts";

const ON_SQLITE = { LOWTIDE_REDIS_URL: "", LOWTIDE_CQL_URL: "" };

test("a backup under load restores whole, into a server that is running", async () => {
  const busy = await shopServer();
  const { trpc, token, user } = await busy.addUser();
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
  const file = join(emptyFolder(), "backup.db");
  expect(await lowtide(busy.environment, "backup", file)).toMatchObject({ status: 0 });
  loading = false;
  await Promise.all(load);
  await busy.stop();
  expect(made.length).toBeGreaterThan(before.length);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const fresh = await freshStorage();
  onTestFinished(fresh.release);
  const environment = { ...busy.environment, ...fresh.environment };
  const spare = await serveProcess(environment);
  onTestFinished(() => spare.kill());
  await lowtide(environment, "user", "add", "replaced@example.org");
  const restored = await lowtide(environment, "restore", file);
  expect(restored).toMatchObject({ status: 0, output: expect.stringContaining("is kept as") });
  const kept = { ...ON_SQLITE, LOWTIDE_DATA_DIR: emptyFolder() };
  await lowtide(kept, "restore", /kept as (.+)\.$/.exec(restored.output)[1]);
  expect((await lowtide(kept, "user", "list")).output).toBe("replaced@example.org\tuser");
  expect((await lowtide(environment, "user", "list")).output).toBe(`${user.email}\tuser`);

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
