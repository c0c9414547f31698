// A limit on file size stands in for a full disk: it needs no root, and can be lifted from a running process.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openSqlite } from "../../src/storage/sqlite/open-sqlite.ts";
import { freshStorage } from "../support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../support/quick-settings.ts";
import { lowtide, runCommand } from "../support/run-command.ts";
import { BIN, serveProcess } from "../support/serve-process.ts";
import { callerOf } from "../support/test-server.ts";
import { busyInstall, ONE_PROCESS } from "./install.ts";

const PAGE = 4096;
const limitFiles = (pid, bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
const withRoomFor = (bytes) => ["prlimit", `--fsize=${bytes}`, process.execPath, BIN];

async function emptyInstall() {
  const fresh = await freshStorage();
  onTestFinished(fresh.release);
  const environment = { ...QUICK_SETTINGS, ...fresh.environment };
  const inFolder = (name) => join(environment.LOWTIDE_DATA_DIR, name);
  const run = (...args) => lowtide(environment, ...args);
  return { environment, inFolder, run, file: inFolder("lowtide.db") };
}

async function addUser(environment) {
  const { output } = await lowtide(environment, "user", "add", "a@example.org", "--role", "admin", "--print-token");
  return output.split("\n").at(-1);
}

const callerWith = (url, token) => callerOf(url, { authorization: `Bearer ${token}` });
const refused = (words) => ({ status: 1, errors: expect.stringMatching(words) });
const NO_ROOM = { status: 503, body: { message: expect.stringContaining("The disk is full") } };

test("a disk that fills under load, and is given room again, loses and repeats nothing", async () => {
  await using install = await busyInstall(ONE_PROCESS);
  const { load, environment } = install;
  const [{ pid, url }] = install.processes;
  const { rest } = callerWith(url, await addUser(environment));
  for (const room of [0, 300_000]) {
    await load.progress(24);
    limitFiles(pid, room);
    await expect.poll(() => rest("PATCH", "/me", { digestSeconds: load.state.steps })).toMatchObject(NO_ROOM);
    limitFiles(pid, "unlimited");
    await load.everyShopperMoves();
  }
  expect(await load.finish()).toMatchObject({ repeats: 0 });
  await install.processes[0].kill();
  expect((await lowtide(environment, "doctor")).output).toMatch(/^ok +Storage: .* is whole/m);
}, 400_000);

test("with the log out of room too, writes are refused and reads go on, and then the log goes on", async () => {
  const { environment, inFolder } = await emptyInstall();
  const token = await addUser(environment);
  const command = ["sh", "-c", 'exec "$@" 2>> "$0"', inFolder("log"), process.execPath, BIN];
  const server = await serveProcess({ ...environment, LOWTIDE_LOG_LEVEL: "error" }, undefined, command);
  onTestFinished(() => server.kill());
  const { rest, send } = callerWith(server.url, token);
  for (const room of [0, PAGE]) {
    limitFiles(server.pid, room);
    expect(await rest("PATCH", "/me", { digestSeconds: 7 })).toMatchObject(NO_ROOM);
    expect(await rest("GET", "/me")).toMatchObject({ status: 200, body: { digestSeconds: 60 } });
    expect(readFileSync(inFolder("log"), "utf8").includes("The disk is full")).toBe(room > 0);
  }
  expect(await (await send("/metrics")).text()).toMatch(/^lowtide_storage_failures_total [1-9]/m);
  limitFiles(server.pid, "unlimited");
  expect(await rest("PATCH", "/me", { digestSeconds: 7 })).toMatchObject({ status: 200 });
});

test("a first start, a backup, a restore and a new key with no room say so, and leave nothing behind", async () => {
  const { environment, inFolder, run } = await emptyInstall();
  const cramped = (bytes, ...args) => runCommand(args, { environment, command: withRoomFor(bytes) });
  for (const bytes of [0, 100_000]) expect(await cramped(bytes, "serve")).toMatchObject(refused(/The disk is full/));
  await addUser(environment);
  await run("backup", inFolder("good"));
  expect(await cramped(100_000, "backup", inFolder("second"))).toMatchObject(refused(/The disk is full/));
  expect(await cramped(100_000, "restore", inFolder("good"))).toMatchObject(refused(/^Nothing was .*disk is full/));
  expect(await cramped(10, "rules", "key", inFolder("key"))).toMatchObject(refused(/The disk is full/));
  expect(readdirSync(inFolder(".")).filter((name) => /second|restore|before|key/.test(name))).toEqual([]);
  expect((await run("user", "list")).output).toContain("a@example.org");
});

function pageOf(bytes, table) {
  const database = new Sqlite(bytes);
  const page = database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?").pluck().get(table);
  database.close();
  return (page - 1) * PAGE;
}

const DAMAGE = {
  emptied: { stopsServer: true, spoil: () => Buffer.alloc(0) },
  "cut short": { stopsServer: true, spoil: (bytes) => bytes.subarray(0, bytes.length / 2) },
  "zeroed at its start": { stopsServer: true, spoil: (bytes) => bytes.fill(0, 0, PAGE) },
  "overwritten in one page": { spoil: (bytes, at = pageOf(bytes, "users")) => bytes.fill("junk", at, at + PAGE) },
  "overwritten in one row": { spoil: (bytes, at = bytes.indexOf('"digestSeconds"')) => bytes.fill("?", at, at + 4) },
};

test.each(Object.entries(DAMAGE))("a file that is %s is named as damaged, and a backup mends it", async (_, damage) => {
  const { environment, inFolder, run, file } = await emptyInstall();
  const token = await addUser(environment);
  await run("backup", inFolder("good"));
  const spoiled = damage.spoil(readFileSync(inFolder("good")));
  writeFileSync(inFolder("bad"), spoiled);
  expect(await run("restore", inFolder("bad"))).toMatchObject(refused(/^Nothing was changed.* is damaged/));

  for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix, { force: true });
  writeFileSync(file, spoiled);
  expect(await run("doctor")).toMatchObject({ status: 1, output: expect.stringMatching(/damaged.*lowtide restore/) });
  expect(await run("backup", inFolder("second"))).toMatchObject(refused(/lowtide\.db is damaged/));
  expect(existsSync(inFolder("second"))).toBe(false);
  if (damage.stopsServer) expect(await run("serve")).toMatchObject(refused(/damaged.*lowtide restore/));
  else {
    const server = await serveProcess(environment);
    onTestFinished(() => server.kill());
    expect(await callerWith(server.url, token).rest("GET", "/me")).toMatchObject({
      status: 503,
      body: { message: expect.stringMatching(/damaged.*lowtide restore/) },
    });
  }
  expect((await run("restore", inFolder("good"))).status).toBe(0);
  expect((await run("user", "list")).output).toContain("a@example.org");
});

test("a damaged latest record is found by the doctor, and fails no read that was made beside its own", async () => {
  const { run, file } = await emptyInstall();
  const storage = openSqlite({ path: file });
  onTestFinished(() => storage.close());
  const ids = ["shop.example:damaged", "shop.example:whole"];
  const blank = { sequence: 0, currency: null, series: {}, demand: {}, checkedAt: null, staleAt: null };
  const records = ids.map((listingId) => ({ ...blank, listingId, fetchedAt: 0, nextCheckAt: 0 }));
  await storage.latest.commit(records.map((record) => ({ record, events: [] })));
  new Sqlite(file).exec(`UPDATE latest SET body = '[?' WHERE listing_id = '${ids[0]}'`).close();
  expect(await Promise.allSettled(ids.map((id) => storage.latest.get([id])))).toMatchObject([
    { reason: { message: expect.stringContaining("damaged") } },
    { value: [{ listingId: ids[1] }] },
  ]);
  expect(await run("doctor")).toMatchObject({ status: 1, output: expect.stringContaining("a row of latest") });
});

test("a damaged lock file is told apart from a second server", async () => {
  const { environment, run, file } = await emptyInstall();
  writeFileSync(`${file}.lock`, "junk".repeat(PAGE));
  expect(await run("serve")).toMatchObject(refused(/lock is damaged.*delete it/));
  rmSync(`${file}.lock`);
  const server = await serveProcess(environment);
  onTestFinished(() => server.kill());
  expect(await run("serve")).toMatchObject(refused(/already serving/));
});
