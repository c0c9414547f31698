import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SECOND } from "@lowtide/shared";
import { expect, onTestFinished, test } from "vitest";
import { issueCredential } from "../../src/accounts/credentials.ts";
import { lowtide } from "../support/run-command.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf, testServer } from "../support/test-server.ts";
import { upload, watchesOf } from "./uploads.ts";

const fixture = (name) => readFileSync(new URL(`../../src/transfer/read/fixtures/${name}`, import.meta.url));
const amazon = (index) => `https://www.amazon.de/dp/B0${String(index).padStart(8, "0")}`;

test("a preview stores nothing, an import says why it rejects, and a second run adds nothing", async () => {
  const server = await testServer({ roles: ["api"] });
  const shopper = await server.addUser();
  await shopper.trpc.me.update.mutate({ defaultRule: { kind: "lowest", againPercent: 5 } });
  const file = `url,target\n${amazon(1)},20\n${amazon(2)},\n${amazon(1)}?tag=x,20\nnonsense,3\nftp://shop.example/x,4`;
  const preview = await upload(shopper, "/imports/preview", file);
  expect(preview).toMatchObject({ adding: 2, skipped: 1, rejections: [{ place: "Row 5" }, { place: "Row 6" }] });
  expect(await watchesOf(shopper)).toEqual([]);

  const { lines, outcome } = await upload(shopper, "/imports", file);
  expect(lines.at(-2).progress).toEqual({ stage: "watches", done: 3, total: 3 });
  expect(outcome).toMatchObject({ added: 2, skipped: 1, rejections: preview.rejections });
  const watches = await watchesOf(shopper);
  expect(watches).toMatchObject([
    { kind: "under", targetMinor: 2000 },
    { kind: "lowest", againPercent: 5 },
  ]);
  await shopper.trpc.watches.edit.mutate({ id: watches[0].id, targetMinor: 1500 });
  expect(await upload(shopper, "/imports/preview", file)).toMatchObject({ adding: 0, skipped: 3 });
  expect((await upload(shopper, "/imports", file)).outcome).toMatchObject({ added: 0, skipped: 3 });
  expect(await watchesOf(shopper)).toMatchObject([{ targetMinor: 1500 }, {}]);
});

test("two imports at once add each watch once, and the quota holds", async () => {
  const server = await testServer({ roles: ["api"], environment: { LOWTIDE_WATCH_QUOTA: "150" } });
  const shopper = await server.addUser();
  const file = Array.from({ length: 160 }, (_, index) => amazon(index)).join("\n");
  const replies = await Promise.all([upload(shopper, "/imports", file), upload(shopper, "/imports", file)]);
  const { rejections } = replies.find(({ outcome }) => outcome).outcome;
  expect(rejections.map(({ reason }) => reason)).toEqual(Array(10).fill(expect.stringContaining("150 watches")));
  const ids = (await watchesOf(shopper)).map(({ listingId }) => listingId);
  expect([ids.length, new Set(ids).size]).toEqual([150, 150]);
});

test("a target waits for its shop's currency, and one that does not fit keeps its watch and never fires", async () => {
  const server = await shopServer();
  const shopper = await server.addUser();
  const priced = (slug, price, currency) => server.shop.set(slug, { price, currency });
  const rows = [
    `${priced("yen", "5000", "JPY")};4500;`,
    `${priced("dinar", "5.000", "KWD")};4,5;`,
    `${priced("euro", "50.00", "EUR")};60;USD`,
    `${priced("fraction", "50", "JPY")};60,5;`,
  ];
  await upload(shopper, "/imports", ["url;target;currency", ...rows].join("\n"));
  const standing = async () =>
    (await watchesOf(shopper)).map(({ state, targetMinor, awaited }) => [state, targetMinor ?? awaited.problem]);
  await expect.poll(standing).toEqual([
    ["ARMED", 4500],
    ["ARMED", 4500],
    ["PENDING", expect.stringMatching(/in USD.*in EUR/)],
    ["PENDING", expect.stringContaining("more decimals than JPY")],
  ]);
  expect((await shopper.trpc.inbox.notices.query()).items).toHaveLength(1);
  expect((await shopper.trpc.alerts.list.query()).items).toEqual([]);

  const { id } = (await watchesOf(shopper))[2];
  await shopper.trpc.watches.edit.mutate({ id, target: "55" });
  await expect.poll(async () => (await shopper.trpc.alerts.list.query()).items).toMatchObject([{ watchId: id }]);
});

test("an import whose targets are already met gives one message", async () => {
  const server = await shopServer({ environment: { LOWTIDE_SITE_RATE: "10" } });
  const shopper = await server.addUser();
  server.shop.serve("/hook", { status: 204 });
  await shopper.trpc.me.update.mutate({ digestSeconds: 0 });
  await shopper.trpc.channels.add.mutate({ type: "webhook", url: `${server.shop.origin}/hook` });
  const rows = Array.from({ length: 12 }, (_, index) => `${server.shop.set(`item-${index}`)},120`);
  await upload(shopper, "/imports", rows.join("\n"));
  const statuses = async () => (await shopper.trpc.alerts.list.query()).items.map(({ status }) => status);
  await expect.poll(statuses, { timeout: 90 * SECOND }).toEqual(Array(12).fill("sent"));
  const messages = server.shop.requests.filter(({ path }) => path === "/hook");
  expect(messages.map(({ body }) => JSON.parse(body).alerts.length)).toEqual([12]);
});

test("imported history is its importer's alone, and is not doubled", async () => {
  const server = await testServer({ roles: ["api"] });
  const [shopper, other] = [await server.addUser(), await server.addUser()];
  const id = "amazon.de:B0C1234567";
  for (const _run of [1, 2]) await upload(shopper, "/imports", fixture("keepa-products.json"));
  expect((await shopper.trpc.privatePoints.list.query({ id })).items).toMatchObject([
    { series: "new", source: "Keepa", currency: "EUR", points: { length: 5 } },
    { series: "used", points: { length: 2 } },
  ]);
  expect((await other.trpc.privatePoints.list.query({ id })).items).toEqual([]);
  expect((await shopper.trpc.history.get.query({ id, range: "all" })).points).toEqual([]);
});

test("strangers and paired devices can neither import nor export, and a bad file is a 4xx", async () => {
  const server = await testServer({ roles: ["api"] });
  const shopper = await server.addUser();
  const { token } = await issueCredential(server.context, { userId: shopper.user.id, kind: "device", name: "Browser" });
  const device = callerOf(server.localUrl, { authorization: `Bearer ${token}` });
  for (const [caller, status] of [
    [server.stranger, 401],
    [device, 403],
  ]) {
    for (const path of ["/imports", "/imports/preview"])
      expect((await upload(caller, path, amazon(1))).status).toBe(status);
    for (const ending of ["json", "csv"]) expect((await caller.send(`/api/v1/export.${ending}`)).status).toBe(status);
  }
  expect(await upload(shopper, "/imports", "x\n".repeat(50_001))).toMatchObject({ status: 413 });
  expect(await upload(shopper, "/imports", "")).toMatchObject({ status: 400, message: "There are no rows to import." });
  const page = `\n<!DOCTYPE html>\n<div itemtype="https://schema.org/Product"></div>`;
  expect((await upload(shopper, "/imports", page)).message).toContain("This is a web page");
  expect(await upload(shopper, "/imports?colour=red", amazon(1))).toMatchObject({ status: 400 });
});

test("the command's dry run needs no user and no storage, and its import and export work beside a server", async () => {
  const folder = mkdtempSync(join(tmpdir(), "lowtide-import-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "list.csv");
  writeFileSync(file, `url,target\n${amazon(1)},169.99\nnonsense,1\n`);
  const dry = await lowtide({ LOWTIDE_DATA_DIR: join(folder, "data") }, "import", file, "--dry-run");
  expect(JSON.parse(dry.output)).toMatchObject({
    listingId: "amazon.de:B000000001",
    targetMinor: 16999,
    currency: "EUR",
  });
  expect(dry).toMatchObject({ status: 0, errors: expect.stringContaining("Row 3: That is not a link") });
  expect(readdirSync(folder)).toEqual(["list.csv"]);

  const { environment, addUser } = await testServer({ roles: ["api"] });
  const shopper = await addUser();
  const user = ["--user", shopper.user.email];
  expect((await lowtide(environment, "import", file, ...user)).output).toContain("1 added");
  expect(await watchesOf(shopper)).toMatchObject([{ targetMinor: 16999 }]);
  expect(JSON.parse((await lowtide(environment, "export", ...user)).output).watches).toHaveLength(1);
});
