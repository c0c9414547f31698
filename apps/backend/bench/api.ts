// Every procedure, file route and command, on an install of the usual size and on one ten times as large.
// BENCH_ONLY is a pattern of the names to time. It runs on the storage that the settings name.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { SECOND } from "@lowtide/shared";
import { productLink, settled, TIMES, USUAL } from "../../../e2e/support/fill-install.ts";
import { ownKeys } from "../src/rules/signing.ts";
import { ACCESS_ROWS } from "../test/api/access-rows.ts";
import { serversUnderTest } from "../test/support/fresh-storage.ts";
import { startOidcProvider } from "../test/support/oidc-provider.ts";
import { BIN, serveProcess } from "../test/support/serve-process.ts";
import { startSmtpServer } from "../test/support/smtp-server.ts";
import { CALL_CASES, procedureOf } from "./support/call-cases.ts";
import { COMMAND_CASES, knownCommands } from "./support/command-cases.ts";
import { growthRow, type Job } from "./support/growth.ts";
import { sizedInstall } from "./support/sized-install.ts";

const ONLY = new RegExp(process.env.BENCH_ONLY ?? "");
/** The least and the most. Between them, no round begins after `TIME_A_CALL`. */
const ROUNDS = { one: [2, 9], all: [1, 9], command: [1, 1] };
const TIME_A_CALL = SECOND / 2;
const NOISE = { call: 1, command: 100 };

/** Sets one case up, and gives the work to time. */
type Prepare = (install) => Promise<() => Promise<unknown>>;

/** The sizes take turns, so that a busy moment slows both. A first round warms up, unless it is the only one. */
async function timeCase(installs, prepare: Prepare, [least, most]: number[]): Promise<number[][]> {
  const times = installs.map((): number[] => []);
  const end = performance.now() + TIME_A_CALL;
  for (let round = 0; round < least || (round < most && performance.now() < end); round += 1) {
    for (const [index, install] of installs.entries()) {
      const work = await prepare(install);
      const start = performance.now();
      await work();
      times[index].push(performance.now() - start);
    }
  }
  return times.map((each) => (each.length > 1 ? each.slice(1) : each));
}

async function send(caller, path: string, init?: RequestInit): Promise<void> {
  const response = await caller.send(path, { ...init, headers: { "content-type": "application/json" } });
  const body = await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path}: ${Buffer.from(body)}`);
}

function procedureCall(name: string, prepare): Prepare {
  return async (install) => {
    install.context.settings.signUp = "closed";
    const given = await prepare(install);
    const isStaff = !["public", "user"].includes(ACCESS_ROWS[name].access);
    const { as = isStaff ? install.admin : install.shopper, ...input } = given ?? {};
    return () => send(as, `/trpc/${name}`, { method: "POST", body: JSON.stringify(given && input) });
  };
}

const upload =
  (path: string, watchesOf): Prepare =>
  async (install) => {
    const body = watchesOf(install)
      .map((_, index) => productLink(index))
      .join("\n");
    const user = await install.newUser();
    return () => send(user, `/api/v1${path}`, { method: "POST", body });
  };
const download =
  (path: string): Prepare =>
  async (install) =>
  () =>
    send(install.shopper, path);

const ROUTES: [string, Job, Prepare][] = [
  ["POST /imports/preview", "all", upload("/imports/preview", ({ watches }) => watches)],
  ["POST /imports", "all", upload("/imports", ({ aTenth }) => aTenth)],
  ["GET /export.json", "all", download("/api/v1/export.json")],
  ["GET /export.csv", "all", download("/api/v1/export.csv")],
  ["GET /openapi.json", "one", download("/api/v1/openapi.json")],
  ["GET /feed", "one", async (install) => () => send(install.shopper, install.feedUrl)],
  ["GET /metrics", "one", async (install) => () => send(install.admin, "/metrics")],
];

async function timeCalls(installs): Promise<void> {
  const calls = CALL_CASES.map(([name, { job, prepare }]) => [name, job, procedureCall(procedureOf(name), prepare)]);
  const rows = {};
  const allSettled = () => Promise.all(installs.map(({ context }) => settled(context)));
  for (const [name, job, prepare] of [...calls, ...ROUTES].filter(([name]) => ONLY.test(name))) {
    // Both installs share this process, so what one round left for a matcher would be timed with the next.
    const whenSettled: Prepare = (install) => allSettled().then(() => prepare(install));
    rows[name] = growthRow(
      job,
      await timeCase(installs, job === "all" ? whenSettled : prepare, ROUNDS[job]),
      NOISE.call,
    );
    await allSettled();
  }
  console.table(rows);
}

function commandRun(name: string, argumentsFor): Prepare {
  return async (install) => {
    const { app, folder, environment } = install;
    if (["serve", "restore", "migrate"].includes(name)) await app.stop();
    // With no checker, no shop is asked.
    if (name === "serve") return async () => (await serveProcess(environment, "api,matcher,notifier")).kill();
    const words = `${name} ${(await argumentsFor?.(install)) ?? ""}`.trim().split(" ");
    const options = { cwd: folder, env: { ...process.env, ...environment }, maxBuffer: 2 ** 28 };
    return () =>
      promisify(execFile)(process.execPath, [BIN, ...words], options).catch((error) => {
        // The dead letters are a problem that it must find.
        if (name !== "doctor" || !error.stdout.includes("PROBLEM Dead letters")) throw error;
      });
  };
}

async function timeCommands(installs, opened: AsyncDisposableStack): Promise<void> {
  const missing = (await knownCommands()).filter((name) => !COMMAND_CASES[name]);
  if (missing.length > 0) throw new Error(`command-cases.ts lacks ${missing.join(", ")}.`);
  const otherKind = serversUnderTest ? [] : ["migrate"];
  const rows = {};
  for (const [name, [job, argumentsFor]] of Object.entries(COMMAND_CASES)) {
    if (otherKind.includes(name) || !ONLY.test(`lowtide ${name}`)) continue;
    const subjects = name === "migrate" ? await embeddedInstalls(opened) : installs;
    rows[`lowtide ${name}`] = growthRow(
      job,
      await timeCase(subjects, commandRun(name, argumentsFor), ROUNDS.command),
      NOISE.command,
    );
  }
  console.table(rows);
}

/** Each with the settings that name an empty keyspace to move into. */
async function embeddedInstalls(opened: AsyncDisposableStack) {
  const installs = [];
  for (const times of TIMES) {
    const { app } = await sizedInstall(times, { LOWTIDE_REDIS_URL: "", LOWTIDE_CQL_URL: "" });
    installs.push({ app: opened.use(app), environment: app.storageSettings });
  }
  return installs;
}

async function openInstall(times: number, environment, opened: AsyncDisposableStack) {
  const install = await sizedInstall(times, environment);
  const { app, shopper, context, url } = install;
  opened.use(app);
  const { id: channelId, feedUrl } = await shopper.trpc.channels.add.mutate({ type: "feed" });
  const { id: pageId } = await shopper.trpc.listings.add.mutate({ url });
  // Commands follow the install's own rules as their feed.
  const feed = {
    LOWTIDE_RULES_FEED_URL: `${app.url}/api/v1/rules/bundles`,
    LOWTIDE_RULES_FEED_KEY: (await ownKeys(context))[0],
    LOWTIDE_ALLOW_HOSTS: new URL(app.url).host,
  };
  const forCommands = { ...app.storageSettings, ...feed, LOWTIDE_PUBLIC_URL: app.url, LOWTIDE_PORT: "0" };
  return { ...install, channelId, feedUrl, pageId, environment: forCommands, folder: forCommands.LOWTIDE_DATA_DIR };
}

export async function run(): Promise<void> {
  await using opened = new AsyncDisposableStack();
  const [smtp, provider] = [opened.use(await startSmtpServer()), opened.use(await startOidcProvider())];
  const installs = [];
  for (const times of TIMES) {
    installs.push(await openInstall(times, { ...provider.environment, LOWTIDE_SMTP_URL: smtp.url }, opened));
  }
  provider.serve(installs[0].app.url);
  console.log(`The usual size, ${installs[0].context.storage.kind}:`, USUAL);
  await timeCalls(installs);
  await timeCommands(installs, opened);
}
