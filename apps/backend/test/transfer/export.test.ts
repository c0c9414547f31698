import { DAY } from "@lowtide/shared";
import { expect, test } from "vitest";
import { addPrivatePoints } from "../../src/history/private-points.ts";
import { userWithBelongings } from "../api/belongings.ts";
import { shopServer } from "../support/shop-server.ts";
import { testServer } from "../support/test-server.ts";
import { download, upload, watchesOf } from "./uploads.ts";

const inDays = (days) => new Date(Date.now() + days * DAY).toISOString();
const alertsOf = async ({ trpc }) => (await trpc.alerts.list.query()).items;

/** Without what is one server's own. */
function portable(json) {
  const { exportedAt: _, email: __, channels: ___, ...data } = JSON.parse(json);
  const text = data.watches.reduce((all, { id }, index) => all.replaceAll(id, `watch ${index}`), JSON.stringify(data));
  return JSON.parse(text);
}

test("an export moves to another server whole, and what was told is not told again", async () => {
  const first = await shopServer();
  const { shop } = first;
  const owner = await userWithBelongings(first);
  const { trpc, owned } = owner;
  const { listingId, otherListingId } = owned;
  await trpc.me.update.mutate({ timeZone: "Asia/Tokyo", digestSeconds: 0, quietHours: null, dailyCap: 900 });
  for (const terms of [
    { kind: "percent", percent: 20, endsAt: inDays(9), favourite: true },
    { kind: "lowest", againPercent: 50, series: "used", snoozedUntil: inDays(2) },
    { kind: "restock" },
    { targetMinor: 500, bought: true },
  ]) {
    await trpc.watches.create.mutate({ listingId: otherListingId, ...terms });
  }
  await trpc.watches.edit.mutate({ id: owned.watchId, againPercent: 10 });
  const line = { userId: owner.user.id, listingId, series: "new", source: "Keepa", currency: "USD" };
  await addPrivatePoints(first.context, line, [
    [Date.UTC(2020, 0), 700],
    [Date.UTC(2021, 0), "unchecked"],
  ]);
  const states = async (user) => (await watchesOf(user)).map(({ state, targetMinor }) => [state, targetMinor]);
  const settled = [
    ["MET", 20_000],
    ["ARMED", 8000],
    ["PENDING", null],
    ["MET", null],
    ["ARMED", 500],
  ];
  await expect.poll(() => states(owner)).toEqual(settled);
  const json = await download(owner, "json");
  const { feedUrl } = await trpc.channels.add.mutate({ type: "feed" });
  for (const secret of [owner.token, "private-token", "Hash", new URL(feedUrl).search.slice(7)]) {
    expect(await download(owner, "json")).not.toContain(secret);
  }

  // The percent watch must keep the base that it had.
  shop.set("teapot", { price: "90.00" });
  const second = await testServer({ environment: { LOWTIDE_ALLOW_HOSTS: shop.host } });
  const moved = await second.addUser();
  expect((await upload(moved, "/imports", json)).outcome).toMatchObject({ added: 5, rejections: [] });
  await expect.poll(() => states(moved)).toEqual(settled);
  expect((await upload(moved, "/imports", json)).outcome).toMatchObject({ added: 0, rejections: [] });
  expect(portable(await download(moved, "json"))).toEqual(portable(json));
  expect(portable(json)).toMatchObject({ groups: [{}], history: [{}], alerts: [{}], notices: [{}] });

  shop.set("kettle", { price: "89.00" });
  await moved.trpc.listings.check.mutate({ id: listingId });
  await expect.poll(async () => (await alertsOf(moved)).map(({ priceMinor }) => priceMinor)).toEqual([8900, 10_000]);
});

test("an alert that was still to be sent is not lost in the move", async () => {
  const server = await shopServer({ roles: ["api", "checker", "matcher"] });
  const [owner, moved] = [await server.addUser(), await server.addUser()];
  const { id: listingId } = await owner.trpc.listings.add.mutate({ url: server.shop.set("kettle") });
  await owner.trpc.watches.create.mutate({ listingId, targetMinor: 20_000 });
  await expect.poll(async () => (await watchesOf(owner))[0].state).toBe("MET");
  await upload(moved, "/imports", await download(owner, "json"));
  await expect.poll(async () => (await watchesOf(moved))[0].state).toBe("MET");
  expect(await alertsOf(moved)).toMatchObject([{ status: "pending", watchId: (await watchesOf(moved))[0].id }]);
});

test("the CSV holds no formula, and imports again", async () => {
  const server = await shopServer();
  const [owner, moved] = [await server.addUser(), await server.addUser()];
  const url = server.shop.set("dates", { title: "=HYPERLINK(1)", price: "2.500", currency: "KWD" });
  const { id: listingId } = await owner.trpc.listings.add.mutate({ url });
  await expect.poll(async () => (await owner.trpc.listings.get.query({ id: listingId })).currency).toBe("KWD");
  await owner.trpc.watches.create.mutate({ listingId, targetMinor: 1234, tags: ["@home", "é"], paused: true });
  await owner.trpc.watches.create.mutate({ listingId, percent: 15, againPercent: 5, series: "used" });
  const csv = await download(owner, "csv");
  expect(csv).toContain(`"'=HYPERLINK(1)"`);
  expect(csv).not.toMatch(/,"?[=@]/);
  await upload(moved, "/imports", csv);
  expect(await watchesOf(moved)).toMatchObject([
    { targetMinor: 1234, tags: ["@home", "é"], paused: true },
    { kind: "percent", percent: 15, againPercent: 5, series: "used", paused: false },
  ]);
});
