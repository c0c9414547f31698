import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { storedPoints } from "../../src/health/retract-points.ts";
import { BY_CLASS, scratchFolder, shopRig } from "./shop-rig.ts";

const BY_SLUG = {
  key: { characters: "slug", shortest: 1, longest: 40 },
  paths: ["products/{key}"],
  address: "/products/{key}",
};

async function versionsThatRead({ server }, listingId) {
  return (await storedPoints(server.context, { listingId, series: "new" })).map(({ ruleVersion }) => ruleVersion);
}

test("the shop changes its layout, checks fail, a new rule is published, and they recover with no restart", async () => {
  const rig = await shopRig();
  const { shop, lowtide } = rig;
  const folder = await scratchFolder();
  const url = shop.set("kettle", { price: "100.00", layout: "visible-only" });
  async function mend(page, ...options) {
    await writeFile(join(folder, page), await (await fetch(url)).text());
    const [, publish] = /lowtide (rules publish .*)/.exec(
      await lowtide(["rules", "new", page, "--url", url, ...options], folder),
    );
    return lowtide(publish.split(" "), folder);
  }
  expect(await mend("before.html", "--currency", "usd")).toMatch(/@1 is published/);
  await expect.poll(async () => (await rig.server.services.rules.current()).state.bundles.own).toBeDefined();
  const id = await rig.watch(url, { kind: "under", targetMinor: 9000 });
  expect(await rig.priceOf(id)).toBe(10000);

  shop.set("kettle", { price: "89.00", layout: "changed" });
  expect((await rig.check(id)).failure).toMatchObject({ reason: "unreadable" });

  expect(await mend("after.html", "--price", "89")).toMatch(/@2 is published/);
  await expect.poll(() => rig.alerts()).toEqual([8900]);
  expect((await rig.listing(id)).failure).toBeNull();
  expect(await versionsThatRead(rig, id)).toEqual([expect.stringMatching(/@1$/), expect.stringMatching(/@2$/)]);
});

test.each([
  ["no link patterns", []],
  ["link patterns", [BY_SLUG]],
])(
  "a shop's first rule, with %s, keeps its listings and their history, and so does its rollback",
  async (_name, forms) => {
    const rig = await shopRig();
    const { shop } = rig;
    const url = `${shop.set("kettle", { price: "100.00" })}?colour=red`;
    const id = await rig.watch(url);
    await rig.publish(1, [BY_CLASS, { method: "structured-data" }], { forms });
    shop.set("kettle", { price: "95.00" });
    expect((await rig.check(id)).failure).toBeNull();
    expect(await rig.add(`${url}&utm_source=mail`)).toBe(id);
    const toaster = await rig.add(shop.set("toaster"));
    expect(toaster.endsWith(":toaster")).toBe(forms.length > 0);

    await rig.maintainer.trpc.rules.share.mutate({ ruleVersion: "shop", share: 0 });
    await expect.poll(async () => (await rig.server.services.rules.current()).links.at(-1).name).not.toBe("shop");
    shop.setAll({ price: "90.00" });
    expect((await rig.check(id)).failure).toBeNull();
    expect((await rig.check(toaster)).offers.new.priceMinor).toBe(9000);
    expect([await rig.add(url), await rig.add(shop.set("toaster"))]).toEqual([id, toaster]);
    await expect.poll(() => rig.history(id)).toEqual([10000, 9500, 9000]);
    expect(await versionsThatRead(rig, id)).toEqual(["generic@1", "shop@1", "generic@1"]);
  },
);

test("under new link patterns, another form of a watched link finds the old listing", async () => {
  const rig = await shopRig();
  const url = rig.shop.set("kettle");
  const id = await rig.watch(`${url}?from=search`);
  await rig.publish(1, [BY_CLASS], { forms: [BY_SLUG] });
  await expect
    .poll(() => rig.server.context.storage.tables.listingAliases.get({ alias: `${rig.shop.host}:kettle` }))
    .toBeDefined();
  expect(await rig.add(url)).toBe(id);
});

test("a listing whose link the new patterns do not know stays with the generic reader", async () => {
  const rig = await shopRig();
  const id = await rig.watch(rig.shop.set("kettle"));
  await rig.publish(1, [BY_CLASS], { forms: [{ ...BY_SLUG, paths: ["item/{key}"] }] });
  rig.shop.setAll({ price: "80.00" });
  expect((await rig.check(id)).offers.new.priceMinor).toBe(8000);
});

test("a trial reads some listings, and the version before it the rest", async () => {
  const rig = await shopRig();
  await rig.publish(1, [{ method: "structured-data" }]);
  await rig.publish(2, [BY_CLASS], { share: 50 });
  // The chance that 30 listings all fall on one side is 2 in a billion.
  const urls = Array.from({ length: 30 }, (_, number) => rig.shop.set(`item-${number}`, { structuredPrice: "99.00" }));
  const ids = await Promise.all(urls.map(rig.add));
  expect(new Set(await Promise.all(ids.map(rig.priceOf)))).toEqual(new Set([9900, 10000]));
});
