import { expect, test } from "vitest";
import { BY_CLASS, shopRig } from "../rules/shop-rig.ts";

const STRUCTURED = { method: "structured-data" };

async function watchedShop(methods) {
  const rig = await shopRig();
  await rig.publish(1, methods);
  const ids = await Promise.all(
    ["lamp", "desk", "chair"].map((slug) => rig.watch(rig.shop.set(slug, { price: "299.00" }))),
  );
  const health = async () => (await rig.maintainer.trpc.health.list.query()).items;
  return {
    ...rig,
    ids,
    health,
    quarantine: async () => (await health()).find((line) => line.quarantine),
    noticesOf: async (user) => (await user.trpc.inbox.notices.query()).items,
    /** Whether each listing's last check was good, left no doubt, and began after that time. */
    async areSound(after) {
      const records = await rig.server.context.storage.latest.get(ids);
      return records.every(
        ({ checkedAt, failure, series }) => checkedAt > after && !failure && !series.new.doubtedUntil,
      );
    },
  };
}

test("a $1.00 add-on above a $299 price: no alert, no point, a quarantine, a fallback, and one message", async () => {
  const rig = await watchedShop([BY_CLASS, STRUCTURED]);
  const { shop, server, shopper, maintainer, ids } = rig;
  const admin = await server.addUser("admin");
  const changedAt = Date.now();
  shop.setAll({ layout: "add-on" });
  await Promise.all(ids.map(rig.check));

  await expect.poll(rig.quarantine).toMatchObject({ ruleVersion: "shop@1", quarantine: { cause: "contradicted" } });
  await expect.poll(() => rig.areSound(changedAt)).toBe(true);
  await Promise.all(ids.map(rig.check));
  expect(await Promise.all(ids.map(rig.priceOf))).toEqual([29900, 29900, 29900]);
  expect(await rig.alerts()).toEqual([]);
  expect(await Promise.all(ids.map(rig.history))).toEqual([[29900], [29900], [29900]]);
  for (const staff of [maintainer, admin]) {
    await expect
      .poll(() => rig.noticesOf(staff))
      .toMatchObject([
        {
          title: `The rule shop@1 is quarantined at ${shop.host}`,
          text: expect.stringContaining("the generic reader"),
        },
      ]);
  }
  expect(await rig.noticesOf(shopper)).toEqual([]);
  const served = await server.stranger.rest("GET", "/rules/bundles");
  expect(served.body.quarantined).toEqual([{ ruleVersion: "shop@1", site: shop.host }]);

  expect(await rig.lowtide(["health"])).toMatch(/shop@1 .* A second method contradicted it/);
  await rig.lowtide(["health", "lift", "shop@1"]);
  expect(await rig.quarantine()).toBeUndefined();
});

test("the version before is the second method for one that has no other", async () => {
  const rig = await watchedShop([STRUCTURED]);
  const [lamp, desk] = rig.ids;
  await rig.publish(2, [BY_CLASS]);
  rig.shop.set("lamp", { price: "29.00" });
  rig.shop.set("desk", { layout: "add-on" });
  expect((await rig.check(lamp)).offers.new.priceMinor).toBe(2900);
  expect(await rig.check(desk)).toMatchObject({ offers: { new: { priceMinor: 29900 } } });
  await expect.poll(rig.health).toContainEqual(expect.objectContaining({ ruleVersion: "shop@2", contradictions: 1 }));
});

test("a version that stops reading falls back to the last good one", async () => {
  const rig = await watchedShop([STRUCTURED]);
  await rig.publish(2, [BY_CLASS]);
  rig.shop.setAll({ layout: "changed", price: "280.00", structuredPrice: "279.00" });
  await Promise.all(rig.ids.map(rig.check));
  await expect.poll(rig.quarantine).toMatchObject({ ruleVersion: "shop@2", quarantine: { cause: "collapsed" } });
  await expect.poll(() => Promise.all(rig.ids.map(rig.priceOf))).toEqual([27900, 27900, 27900]);
});

test("with no earlier version the generic reader steps in, until the rule can read again", async () => {
  const rig = await watchedShop([BY_CLASS]);
  const [id] = rig.ids;
  rig.shop.setAll({ layout: "changed", price: "280.00" });
  await Promise.all(rig.ids.map(rig.check));
  await expect.poll(() => rig.priceOf(id)).toBe(28000);
  rig.shop.setAll({ layout: "default", price: "270.00" });
  await rig.check(id);
  await expect.poll(() => rig.history(id)).toEqual([29900, 28000, 27000]);
  expect(await rig.lowtide(["health", "points", id])).toMatch(/\$280.00 +generic@1.*\n.*\$270.00 +shop@1/);
});

test("a bad version's points are retracted by command, and the true price returns with no alert", async () => {
  const rig = await watchedShop([STRUCTURED]);
  const [id] = rig.ids;
  await rig.publish(2, [BY_CLASS]);
  rig.shop.setAll({ price: "400.00", structuredPrice: "299.00" });
  await rig.check(id);
  await rig.watch(rig.shop.set("lamp"), { kind: "percent", percent: 10 });
  await expect(rig.maintainer.trpc.health.retract.mutate({ ruleVersion: "shop@2" })).rejects.toThrow(/Roll it back/);
  await rig.lowtide(["rules", "rollback", "shop"]);
  await expect.poll(async () => (await rig.server.services.rules.current()).links.at(-1).version).toBe(1);
  await rig.lowtide(["health", "retract", "shop@2"]);
  await expect.poll(() => rig.priceOf(id)).toBe(29900);
  expect(await rig.alerts()).toEqual([]);
  expect(await rig.history(id)).not.toContain(40000);
  expect((await rig.shopper.trpc.prices.struck.query({ id })).items).toMatchObject([{ priceMinor: 40000 }]);

  const [retraction] = (await rig.maintainer.trpc.health.retractions.query()).items;
  await rig.maintainer.trpc.health.undoRetraction.mutate({ id: retraction.id });
  await expect.poll(() => rig.history(id)).toContain(40000);
});

test("pending prices are listed, and confirmed or rejected", async () => {
  const rig = await watchedShop([BY_CLASS]);
  const [lamp, desk] = rig.ids;
  const pending = async () => (await rig.maintainer.trpc.health.pending.query()).items;
  rig.shop.setAll({ price: "29.00" });
  await Promise.all([lamp, desk].map(rig.check));
  await expect.poll(pending).toMatchObject(Array(2).fill({ priceMinor: 2900, publishedMinor: 29900 }));
  await rig.shopper.trpc.prices.settle.mutate({ id: desk, priceMinor: 2900, confirm: false });
  expect(await rig.lowtide(["health", "pending"])).toContain(lamp);
  await rig.lowtide(["health", "confirm", lamp, "29"]);
  await expect.poll(rig.alerts).toEqual([2900]);
  expect(await Promise.all([lamp, desk].map(rig.priceOf))).toEqual([2900, 29900]);
  expect(await pending()).toEqual([]);
});
