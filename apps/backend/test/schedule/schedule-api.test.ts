import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { changePolicy } from "../../src/schedule/policy.ts";
import { addListing } from "../../src/watches/add-listing.ts";
import { BIN } from "../support/serve-process.ts";
import { testServer } from "../support/test-server.ts";

test("a blocked site is shown to its watchers and to staff, and explains its listings", async () => {
  const server = await testServer({ roles: ["api"] });
  const [watcher, other, maintainer] = [
    await server.addUser(),
    await server.addUser(),
    await server.addUser("maintainer"),
  ];
  const id = "shop.example:1";
  await addListing(server.context, { id, url: "https://shop.example/1", supported: false, currency: "EUR" });
  await watcher.rest("POST", "/watches", { listingId: id, kind: "restock" });
  expect((await watcher.trpc.listings.get.query({ id })).schedule).toMatchObject({
    state: "queued",
    last: "Not checked yet.",
    why: "It is waiting for its first check.",
  });
  await changePolicy(server.context, () => ({ blocks: [{ site: "shop.example", since: 1, detail: "A CAPTCHA." }] }));
  const shown = await Promise.all([watcher, other, maintainer].map(({ trpc }) => trpc.schedule.blocked.query()));
  expect(shown.map(({ items }) => items.length)).toEqual([1, 0, 1]);
  expect((await watcher.trpc.listings.get.query({ id })).schedule.state).toBe("blocked");
  expect((await watcher.rest("GET", "/budget")).status).toBe(403);
  expect((await maintainer.rest("GET", "/budget")).body).toMatchObject({ pressure: "none", items: [] });
});

test("sales are added by command, listed and removed by API, and a bad one is refused with its cause", async () => {
  const server = await testServer({ roles: ["api"] });
  const { rest } = await server.addUser("maintainer");
  const env = { ...process.env, ...server.environment, TZ: "Europe/Berlin" };
  const sale = (...words) => promisify(execFile)(process.execPath, [BIN, "sale", ...words], { env });
  await sale("add", "Black Friday", "--from", "2099-11-27 18:00", "--until", "2099-11-30", "--site", "WWW.Amazon.de");
  const { items } = (await rest("GET", "/sales")).body;
  expect(items).toMatchObject([
    { sites: ["amazon.de"], from: "2099-11-27T17:00:00.000Z", until: "2099-11-30T23:00:00.000Z", boost: 4 },
  ]);
  expect((await sale("list")).stdout).toContain("Black Friday: 2099-11-27 18:00+01:00 to 2099-12-01 00:00+01:00");
  await expect(sale("add", "Spring", "--until", "03/04/2099")).rejects.toThrow(/is not a date such as/);
  const refused = await rest("POST", "/sales", { name: "Old", until: "2001-01-01T00:00:00Z" });
  expect(refused).toMatchObject({ status: 400, body: { message: "The sale's end has already passed." } });
  await rest("DELETE", `/sales/${items[0].id}`);
  expect((await rest("GET", "/sales")).body.items).toEqual([]);
});
