import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENGINE_VERSION } from "@lowtide/extractors";
import { expect, onTestFinished } from "vitest";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { changeRules } from "../../src/rules/publish.ts";
import { runCommand } from "../support/run-command.ts";
import { testServer } from "../support/test-server.ts";

export const BY_CLASS = { method: "price-block", from: [{ select: ".price", first: true }] };

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), "lowtide-rules-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** A running server beside the fixture shop, with a shopper and a maintainer. */
export async function shopRig(environment = {}) {
  const shop = await startFixtureShop();
  onTestFinished(() => shop.close());
  const server = await testServer({ environment: { LOWTIDE_ALLOW_HOSTS: shop.host, ...environment } });
  const [shopper, maintainer] = [await server.addUser(), await server.addUser("maintainer")];
  const listing = (id) => shopper.trpc.listings.get.query({ id });
  const priceOf = async (id) => (await listing(id)).offers.new?.priceMinor;

  async function checked(id) {
    await expect.poll(async () => (await listing(id)).checking).toBe(false);
    return listing(id);
  }
  async function add(url) {
    return (await checked((await shopper.trpc.listings.add.mutate({ url })).id)).id;
  }
  return {
    shop,
    server,
    shopper,
    maintainer,
    listing,
    priceOf,
    checked,
    add,
    /** Gives the listing's id once the watch has been judged. */
    async watch(url, terms = { kind: "under", targetMinor: 5000 }) {
      const listingId = await add(url);
      const { id } = await shopper.trpc.watches.create.mutate({ listingId, ...terms });
      await expect.poll(async () => (await shopper.trpc.watches.get.query({ id })).state).toBe("ARMED");
      return listingId;
    },
    async check(id) {
      await shopper.trpc.listings.check.mutate({ id });
      return checked(id);
    },
    async history(id) {
      const { points } = await shopper.trpc.history.get.query({ id, range: "all" });
      return points.map(({ priceMinor, gap }) => gap ?? priceMinor);
    },
    async alerts() {
      await expect.poll(() => server.context.storage.log.length()).toBe(0);
      return (await shopper.trpc.alerts.list.query()).items.map(({ priceMinor }) => priceMinor);
    },
    /** Publishes a version of the shop's rule, and waits until the server has it. */
    async publish(version, methods, { forms = [], share = 100 } = {}) {
      const marketplaces = [{ site: shop.host, base: shop.origin, currency: "USD" }];
      const head = { name: "shop", version, engine: ENGINE_VERSION, title: "Shop", anchor: "h1" };
      const rule = { ...head, marketplaces, links: { forms }, page: { offers: { new: methods } } };
      await changeRules(server.context, { type: "publish", rule, share });
      const newest = async () => (await server.services.rules.current()).catalogue.get("shop")?.[0].rule.version;
      await expect.poll(newest).toBe(version);
    },
    /** A command on the server's storage that has to succeed. Gives what it printed. */
    async lowtide(words, cwd) {
      const { status, output, errors } = await runCommand(words, { environment: server.environment, cwd });
      expect(status, errors).toBe(0);
      return output;
    },
  };
}
