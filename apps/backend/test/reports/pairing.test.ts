import { HOUR } from "@lowtide/shared";
import { expect, test } from "vitest";
import { DEVICE_POWERS } from "../../src/api/device-powers.ts";
import { appRouter } from "../../src/api/router.ts";
import { addPrivatePoints, MOST_PRIVATE_POINTS_A_YEAR } from "../../src/history/private-points.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf, testServer } from "../support/test-server.ts";

const KETTLE = "amazon.com:B000000001";

async function paired() {
  let time = Date.UTC(2030, 5, 1);
  const server = await testServer({ roles: ["api"], now: () => time });
  const owner = await server.addUser("admin");
  const { id, token } = await owner.trpc.extension.pair.mutate({ name: "Firefox on Linux" });
  const device = callerOf(server.localUrl, { authorization: `Bearer ${token}` });
  await device.trpc.listings.add.mutate({ url: KETTLE });
  const watch = await device.trpc.watches.create.mutate({ listingId: KETTLE, targetMinor: 9000 });
  const keep = (offers, currency = "USD") => {
    time += 2 * HOUR;
    return device.trpc.privatePoints.keep.mutate({ id: watch.id, currency, offers });
  };
  const lines = async ({ trpc } = owner) => (await trpc.privatePoints.list.query({ id: KETTLE })).items;
  return { server, owner, device, id, watch, keep, lines };
}

test("a paired device can call only what the extension needs, until it is revoked", async () => {
  const { owner, device, id } = await paired();
  const procedures = Object.entries(appRouter._def.procedures).filter(([, { _def }]) => _def.meta.access !== "public");
  const allowed = [];
  for (const [path] of procedures) {
    const init = { method: "POST", body: "{}", headers: { "content-type": "application/json" } };
    if ((await device.send(`/trpc/${path}`, init)).status !== 403) allowed.push(path);
  }
  expect(allowed.sort()).toEqual([...DEVICE_POWERS]);
  await owner.trpc.credentials.revoke.mutate({ id });
  expect((await device.rest("GET", "/watches")).status).toBe(401);
});

test("kept prices are their owner's alone, and reach no history and no alert", async () => {
  const { server, owner, watch, keep, lines } = await paired();
  for (const value of [10_000, 10_000, 10_000, 10_000, "out_of_stock", 8000]) await keep({ new: value });
  const [line] = await lines();
  expect(line).toMatchObject({ series: "new", source: "browser", currency: "USD" });
  expect(line.points.map(({ at, priceMinor, gap }) => [new Date(at).getUTCHours(), gap ?? priceMinor])).toEqual([
    [2, 10_000],
    [8, 10_000],
    [10, "out_of_stock"],
    [12, 8000],
  ]);
  await expect(keep({ new: 7000 }, "EUR")).rejects.toThrow("this listing's are in USD");
  expect((await owner.trpc.history.get.query({ id: KETTLE })).points).toEqual([]);
  expect((await owner.trpc.listings.get.query({ id: KETTLE })).offers).toEqual({});

  const neighbour = await server.addUser();
  expect(await lines(neighbour)).toEqual([]);
  const intrusion = neighbour.trpc.privatePoints.keep.mutate({ id: watch.id, currency: "USD", offers: { new: 1 } });
  await expect(intrusion).rejects.toMatchObject({ data: { httpStatus: 404 } });
  await neighbour.trpc.privatePoints.delete.mutate({ id: KETTLE });
  expect(await lines()).toHaveLength(1);
});

test("private points of another source merge over the years, and are deleted apart", async () => {
  const { server, owner, keep, lines } = await paired();
  await keep({ new: 10_000 });
  const line = { userId: owner.user.id, listingId: KETTLE, series: "new", source: "keepa", currency: "USD" };
  const [early, middle, late] = [2027, 2028, 2029].map((year) => [Date.UTC(year, 0, 1), year]);
  await addPrivatePoints(server.context, line, [late, early]);
  await addPrivatePoints(server.context, line, [middle, late]);
  expect((await lines())[1].points.map(({ priceMinor }) => priceMinor)).toEqual([2027, 2028, 2029]);
  const tooMany = Array.from({ length: MOST_PRIVATE_POINTS_A_YEAR + 1 }, (_, index) => [index, 1]);
  await expect(addPrivatePoints(server.context, line, tooMany)).rejects.toThrow("private prices a year");
  await owner.trpc.privatePoints.delete.mutate({ id: KETTLE, source: "keepa" });
  expect(await lines()).toMatchObject([{ source: "browser" }]);
});

test("a target that names its currency waits for the shop's, and is never read in another", async () => {
  const { shop, addUser } = await shopServer();
  const { trpc } = await addUser();
  const stored = async ({ id }) => trpc.watches.get.query({ id });
  const { id: listingId } = await trpc.listings.add.mutate({ url: shop.set("teapot", { failure: { status: 404 } }) });
  const watch = (currency) => trpc.watches.create.mutate({ listingId, target: "900,-", currency });
  const [fitting, foreign] = [await watch("USD"), await watch("SEK")];
  await trpc.watches.edit.mutate({ id: fitting.id, kind: "under", target: "90", currency: "USD" });
  expect(await stored(fitting)).toMatchObject({ state: "PENDING", awaited: { target: "90.00" } });

  shop.set("teapot", { failure: null });
  await trpc.listings.check.mutate({ id: listingId });
  await expect.poll(() => stored(fitting)).toMatchObject({ state: "ARMED", targetMinor: 9000 });
  await expect
    .poll(() => stored(foreign))
    .toMatchObject({ targetMinor: null, awaited: { problem: expect.any(String) } });
  await expect(watch("SEK")).rejects.toThrow("this shop's prices are in USD");
  expect((await trpc.alerts.list.query()).items).toEqual([]);
});
