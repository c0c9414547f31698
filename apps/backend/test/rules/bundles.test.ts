import { BUNDLED_RULES, ENGINE_VERSION } from "@lowtide/extractors";
import { expect, test } from "vitest";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { followFeed } from "../../src/rules/follow-feed.ts";
import { changeRules } from "../../src/rules/publish.ts";
import { createRuleBook } from "../../src/rules/rule-book.ts";
import { makeKey, publicKeyOf, signBundle } from "../../src/rules/signing.ts";
import { anotherProcess } from "../support/test-context.ts";
import { testServer } from "../support/test-server.ts";

const etsy = (version, changes = {}) => ({ ...BUNDLED_RULES.find(({ name }) => name === "etsy"), version, ...changes });
const API_ONLY = { roles: ["api"] };

const bundleOf = (version, changes = {}) => ({
  format: "lowtide-rules",
  engine: ENGINE_VERSION,
  serial: version * 1000,
  releases: [{ rule: etsy(version), share: 100 }],
  ...changes,
});

async function versionInForce(book) {
  return (await book.current()).links.find(({ name }) => name === "etsy")?.version;
}

async function versionsOf(maintainer) {
  const { versions } = (await maintainer.trpc.rules.list.query()).items.find(({ name }) => name === "etsy");
  return versions.map(({ ruleVersion, status }) => `${ruleVersion} ${status}`);
}

test("another process takes up a published rule, and its rollback, without a restart", async () => {
  const server = await testServer(API_ONLY);
  const maintainer = await server.addUser("maintainer");
  const book = createRuleBook(await anotherProcess(server.context));
  expect(await versionInForce(book)).toBe(1);
  await maintainer.trpc.rules.publish.mutate({ rule: etsy(2), share: 10 });
  expect(await versionsOf(maintainer)).toEqual(["etsy@2 trial", "etsy@1 current"]);
  await maintainer.trpc.rules.share.mutate({ ruleVersion: "etsy@2", share: 100 });
  await expect.poll(() => versionInForce(book)).toBe(2);
  await maintainer.trpc.rules.share.mutate({ ruleVersion: "etsy", share: 0 });
  await expect.poll(() => versionInForce(book)).toBe(1);
  expect(await versionsOf(maintainer)).toEqual(["etsy@2 rolled_back", "etsy@1 current"]);
  book.close();
});

test("a number is never used twice, a site has one rule, and only maintainers publish", async () => {
  const server = await testServer(API_ONLY);
  const [maintainer, user] = [await server.addUser("maintainer"), await server.addUser()];
  const publish = (rule, caller = maintainer) => caller.trpc.rules.publish.mutate({ rule });
  await expect(publish(etsy(1, { title: "Other" }))).rejects.toThrow('Set "version" to 2');
  await expect(publish(etsy(1, { name: "crafts" }))).rejects.toThrow('etsy.com belongs to the rule "etsy"');
  await expect(publish(etsy("two"))).rejects.toThrow(/not a valid rule. version/);
  await expect(publish(etsy(2), user)).rejects.toThrow(/role maintainer/);
  expect(await versionsOf(maintainer)).toEqual(["etsy@1 current"]);
});

test("maintainers who publish at once lose nothing", async () => {
  const server = await testServer(API_ONLY);
  const rules = BUNDLED_RULES.slice(0, 4).map((rule) => ({ ...rule, version: 50 }));
  await Promise.all(rules.map((rule) => changeRules(server.context, { type: "publish", rule, share: 100 })));
  const published = async () => (await server.services.rules.current()).links.filter(({ version }) => version === 50);
  await expect.poll(published).toHaveLength(4);
});

test("anyone gets the bundle, under an ETag that changes with it, and keys that do not", async () => {
  const { context, stranger } = await testServer(API_ONLY);
  const before = await stranger.rest("GET", "/rules/bundles");
  expect(before.body).toEqual({ keys: [expect.any(String)], bundles: {}, quarantined: [] });
  expect(before.headers.get("cache-control")).toBe("public, max-age=60");
  const again = () =>
    stranger.send("/api/v1/rules/bundles", { headers: { "if-none-match": before.headers.get("etag") } });
  expect((await again()).status).toBe(304);
  await changeRules(context, { type: "publish", rule: etsy(2), share: 100 });
  await expect.poll(async () => (await again()).status).toBe(200);
  expect(await (await again()).json()).toMatchObject({
    keys: before.body.keys,
    bundles: { own: { key: before.body.keys[0] } },
  });
});

test("with the maintainers' own keys, the backend signs nothing", async () => {
  const key = makeKey();
  const server = await testServer({ ...API_ONLY, environment: { LOWTIDE_RULES_KEYS: publicKeyOf(key) } });
  const maintainer = await server.addUser("maintainer");
  const change = { type: "publish", rule: etsy(2), share: 100 };
  await expect(changeRules(server.context, change)).rejects.toThrow(/--key FILE/);
  await expect(changeRules(server.context, change, makeKey())).rejects.toThrow(/not trusted/);
  await maintainer.trpc.rules.accept.mutate({ bundle: signBundle(bundleOf(2), key) });
  await changeRules(server.context, { ...change, rule: etsy(3) }, key);
  expect(await versionsOf(maintainer)).toEqual(["etsy@3 current", "etsy@2 superseded", "etsy@1 superseded"]);
});

test("a feed's bad bundles are refused with the reason, and the last good one stays", async () => {
  await using host = await startFixtureShop();
  const key = makeKey();
  const feed = { LOWTIDE_RULES_FEED_URL: `${host.origin}/rules.json`, LOWTIDE_RULES_FEED_KEY: publicKeyOf(key) };
  const server = await testServer({ ...API_ONLY, environment: { ...feed, LOWTIDE_ALLOW_HOSTS: host.host } });
  const maintainer = await server.addUser("maintainer");
  async function offer(reply) {
    host.serve("/rules.json", reply);
    await followFeed(server.context, server.services.client);
    return (await maintainer.trpc.rules.list.query()).feed.problem;
  }
  const next = signBundle(bundleOf(4), key);
  expect(await offer({ json: signBundle(bundleOf(3), key) })).toBeNull();
  expect(await offer({ json: bundleOf(4) })).toMatch(/not signed/);
  expect(await offer({ json: { ...next, payload: next.payload.replace("Etsy", "Evil") } })).toMatch(/altered/);
  expect(await offer({ json: signBundle(bundleOf(4), makeKey()) })).toMatch(/not trusted/);
  expect(await offer({ json: signBundle(bundleOf(2), key) })).toMatch(/older/);
  expect(await offer({ json: signBundle(bundleOf(4, { engine: ENGINE_VERSION + 1 }), key) })).toMatch(/Update Lowtide/);
  expect(await offer("<html>")).toMatch(/not JSON/);
  expect(await offer({ status: 503 })).toMatch(/503/);
  expect(await versionsOf(maintainer)).toEqual(["etsy@3 current", "etsy@1 superseded"]);
});

test("a backend follows another, beside rules of its own", async () => {
  const upstream = await testServer(API_ONLY);
  await changeRules(upstream.context, { type: "publish", rule: etsy(2), share: 100 });
  const { body } = await upstream.stranger.rest("GET", "/rules/bundles");
  const environment = {
    LOWTIDE_RULES_FEED_URL: `${upstream.localUrl}/api/v1/rules/bundles`,
    LOWTIDE_RULES_FEED_KEY: body.keys[0],
    LOWTIDE_ALLOW_HOSTS: new URL(upstream.localUrl).host,
  };
  const follower = await testServer({ environment });
  await expect.poll(() => versionInForce(follower.services.rules)).toBe(2);
  await changeRules(follower.context, { type: "publish", rule: etsy(3), share: 100 });
  await followFeed(follower.context, follower.services.client);
  await expect.poll(() => versionInForce(follower.services.rules)).toBe(3);
  expect(Object.keys((await follower.stranger.rest("GET", "/rules/bundles")).body.bundles)).toEqual(["feed", "own"]);
});
