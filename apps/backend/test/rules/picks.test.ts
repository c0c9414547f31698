import { expect, test } from "vitest";
import { shopRig } from "./shop-rig.ts";

/** The structured data is a bundle's, and the page shows the single item's price as well. */
function twoPrices({ shop }, { bundle = "200.00", single = "40.00" } = {}) {
  const offers = { "@type": "Offer", price: bundle, priceCurrency: "USD" };
  shop.serve(
    "/lamp",
    `<title>Lamp</title><script type="application/ld+json">${JSON.stringify({ "@type": "Product", name: "Lamp", offers })}</script>
    <main><h1>Lamp</h1><p class="price">$${bundle}</p><div class="single">One lamp <b>$${single}</b></div>
    <button>Add to cart</button></main>`,
  );
  return `${shop.origin}/lamp`;
}

async function pick(rig, id, price, user = rig.shopper) {
  const { candidates } = await user.trpc.prices.inspect.mutate({ id });
  await user.trpc.prices.pick.mutate({ id, pick: candidates.find((each) => each.price === price).pick });
  return rig.checked(id);
}

test("a pick is remembered, and correcting it keeps the history and alerts on no step between readings", async () => {
  const rig = await shopRig();
  const url = twoPrices(rig);
  const id = await rig.watch(url, { kind: "percent", percent: 10 });
  await rig.watch(url, { kind: "lowest" });
  const { candidates } = await rig.shopper.trpc.prices.inspect.mutate({ id });
  expect(candidates).toContainEqual(
    expect.objectContaining({ price: "40.00", context: expect.stringContaining("One lamp") }),
  );

  expect((await pick(rig, id, "40.00")).offers.new.priceMinor).toBe(4000);
  expect(await rig.alerts()).toEqual([]);
  twoPrices(rig, { single: "35.00" });
  await rig.check(id);
  expect(await rig.alerts()).toEqual([3500, 3500]);

  twoPrices(rig, { bundle: "60.00", single: "35.00" });
  await rig.shopper.trpc.prices.pick.mutate({ id, pick: null });
  await expect.poll(() => rig.history(id)).toEqual([20000, "unchecked", 4000, 3500, "unchecked", 6000]);
  expect(await rig.alerts()).toHaveLength(2);
});

test("picking the price that was read changes nothing, and ends the question", async () => {
  const rig = await shopRig();
  const id = await rig.add(rig.shop.set("lamp", { price: "120.00", structuredPrice: "100.00" }));
  const status = () => rig.shopper.trpc.prices.status.query({ id });
  expect(await status()).toMatchObject({ doubt: "unsure", picked: false, mayConfirm: true });
  const { candidates } = await rig.shopper.trpc.prices.inspect.mutate({ id });
  await pick(rig, id, candidates[0].price);
  expect(await status()).toMatchObject({ doubt: null, picked: true });
  await expect.poll(() => rig.history(id)).toEqual([candidates[0].price * 100]);
});

test("a picked first price that only the visible page supports needs no further word", async () => {
  const rig = await shopRig();
  const id = await rig.add(rig.shop.set("lamp", { price: "120.00", currency: "EUR", layout: "visible-only" }));
  expect(await rig.listing(id)).toMatchObject({ failure: null, unconfirmed: { new: { priceMinor: 12000 } } });
  expect(await pick(rig, id, "120.00")).toMatchObject({ offers: { new: { priceMinor: 12000 } }, unconfirmed: {} });
});

test("a person can say which dollar a page means", async () => {
  const rig = await shopRig();
  const id = await rig.add(rig.shop.set("lamp", { price: "120.00", layout: "visible-only" }));
  await expect(pick(rig, id, "120.00")).rejects.toThrow(/which currency/);
  const { candidates } = await rig.shopper.trpc.prices.inspect.mutate({ id });
  await rig.shopper.trpc.prices.pick.mutate({ id, pick: candidates[0].pick, currency: "CAD" });
  expect(await rig.checked(id)).toMatchObject({ currency: "CAD", offers: { new: { priceMinor: 12000 } } });
});

test("a page's variants are offered", async () => {
  const rig = await shopRig();
  const offers = ["Small", "Large"].map((name, size) => ({
    "@type": "Offer",
    name,
    sku: name,
    price: 20 + size * 10,
    priceCurrency: "USD",
  }));
  const data = JSON.stringify({ "@type": "Product", name: "Shirt", offers });
  rig.shop.serve(
    "/shirt",
    `<script type="application/ld+json">${data}</script><h1>Shirt</h1><p class="price">$20.00</p>`,
  );
  const id = await rig.add(`${rig.shop.origin}/shirt`);
  expect((await rig.shopper.trpc.prices.status.query({ id })).doubt).not.toBeNull();
  const { variants } = await rig.shopper.trpc.prices.inspect.mutate({ id });
  await rig.shopper.trpc.prices.pick.mutate({ id, pick: variants.find(({ label }) => label === "Large").pick });
  expect((await rig.checked(id)).offers.new.priceMinor).toBe(3000);
});

test("where sign-up is closed, a watcher may correct a price, and so may anyone while nobody watches", async () => {
  const rig = await shopRig();
  const other = await rig.server.addUser();
  const id = await rig.add(twoPrices(rig));
  const may = async (user) => (await user.trpc.prices.status.query({ id })).mayConfirm;
  expect(await may(other)).toBe(true);
  await rig.watch(twoPrices(rig));
  await expect.poll(() => Promise.all([rig.shopper, other, rig.maintainer].map(may))).toEqual([true, false, true]);
  await expect(pick(rig, id, "40.00", other)).rejects.toThrow(/only its watchers or a maintainer/);
});

test("where sign-up is open, only a maintainer may", async () => {
  const rig = await shopRig({ LOWTIDE_SIGN_UP: "open" });
  const id = await rig.watch(twoPrices(rig));
  const [{ at }] = (await rig.shopper.trpc.history.get.query({ id })).points;
  const { prices } = rig.shopper.trpc;
  await expect(pick(rig, id, "40.00")).rejects.toThrow(/only a maintainer/);
  await expect(prices.strike.mutate({ id, at })).rejects.toThrow(/only a maintainer/);
  await expect(prices.settle.mutate({ id, priceMinor: 1, confirm: true })).rejects.toThrow(/only a maintainer/);
  expect((await pick(rig, id, "40.00", rig.maintainer)).offers.new.priceMinor).toBe(4000);
});

test("only a price that the page was seen to hold can be picked", async () => {
  const rig = await shopRig();
  const id = await rig.add(twoPrices(rig));
  const invented = rig.shopper.trpc.prices.pick.mutate({ id, pick: { method: "visible-price", place: "anywhere" } });
  await expect(invented).rejects.toThrow(/Look at the page's prices again/);
});

test("looking at a page keeps to the site's rate", async () => {
  const rig = await shopRig({ LOWTIDE_SITE_RATE: "0.001" });
  const { id } = await rig.shopper.trpc.listings.add.mutate({ url: twoPrices(rig) });
  await expect.poll(() => rig.priceOf(id)).toBe(20000);
  const fetched = rig.shop.requests.length;
  await expect(rig.shopper.trpc.prices.inspect.mutate({ id })).rejects.toThrow(/wait its turn/);
  expect(rig.shop.requests).toHaveLength(fetched);
});

test("a second look is answered from the first, and a user has ten a minute", async () => {
  const rig = await shopRig();
  const ids = await Promise.all(Array.from({ length: 11 }, (_, number) => rig.add(rig.shop.set(`item-${number}`))));
  const look = (id) => rig.shopper.trpc.prices.inspect.mutate({ id });
  for (const id of ids.slice(1)) await look(id);
  expect((await look(ids.at(-1))).candidates[0].price).toBe("100.00");
  await expect(look(ids[0])).rejects.toThrow(/ten pages a minute/);
});
