// Each format-N.db.gz is an install as a release left it, and is never made again. Beside it is what its API then said.
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { MIGRATIONS } from "../../src/storage/migrations.ts";
import { databasePath } from "../../src/storage/sqlite/open-sqlite.ts";
import { freshStorage } from "../support/fresh-storage.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf } from "../support/test-server.ts";

const stored = (name) => readFileSync(new URL(name, import.meta.url));

test.each(MIGRATIONS)("an install in format $version opens whole, and carries on", async ({ version }) => {
  const { madeAt, token, signIn, replies, drop } = JSON.parse(stored(`format-${version}.json`));
  const { environment, release } = await freshStorage();
  onTestFinished(release);
  writeFileSync(databasePath(environment.LOWTIDE_DATA_DIR), gunzipSync(stored(`format-${version}.db.gz`)));
  const offset = madeAt - Date.now();
  const { shop, localUrl, browser } = await shopServer({ environment, now: () => Date.now() + offset });
  const { rest } = callerOf(localUrl, { authorization: `Bearer ${token}` });

  for (const [path, reply] of Object.entries(replies))
    expect((await rest("GET", path)).body, path).toMatchObject(reply);
  await browser().trpc.auth.signIn.mutate(signIn);

  // One of the listing's watches had alerted, and one had not.
  shop.serve(drop.webhook, { status: 204 });
  shop.set(drop.slug, { price: drop.price });
  await rest("POST", drop.checkPath, {});
  const told = () =>
    shop.requests.filter(({ method }) => method === "POST").flatMap(({ body }) => JSON.parse(body).alerts);
  await expect.poll(() => told().map(({ watchId }) => watchId)).toEqual([drop.armedWatchId]);
});
