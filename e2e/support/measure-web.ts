// Every screen of the web app in Chromium, on an install of the usual size and on one ten times as large.
import { storeInvitation } from "@lowtide/backend/accounts/invitations";
import { type Browser, chromium, type Page } from "@playwright/test";
import { growthRow, type Job } from "../../apps/backend/bench/support/growth.ts";
import { type App, browserCookie, startApp } from "./app.ts";
import { LAUNCH_OPTIONS } from "./browser.ts";
import { fillInstall, TIMES, USUAL } from "./fill-install.ts";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
/** Two frames. */
const NOISE = 35;
const ROW = "main li a";
const LINE = "path.recharts-line-curve";

interface Visit {
  page: Page;
  signedOut: Page;
  listingPaths: string[];
  groupId: string;
  invitation: string;
}

/** It gives its time in milliseconds. A step that is no navigation goes on from the one before. */
type Step = [name: string, job: Job, take: (visit: Visit) => Promise<number>];

const screen = (path: string, job: Job): Step => [path, job, ({ page }) => load(page, path)];
const doorway = (path: string): Step => [
  `${path}, signed out`,
  "one",
  ({ signedOut, invitation }) => load(signedOut, `${path}#${invitation}`),
];

const STEPS: Step[] = [
  ["/, to the first rows (aim 1,000)", "all", ({ page }) => load(page, "/", { until: ROW, isWhole: false })],
  screen("/", "all"),
  ["sort by name (aim 100)", "all", ({ page }) => choose(page, "[aria-label='Sort by']", "name")],
  ["sort by price (aim 100)", "all", ({ page }) => choose(page, "[aria-label='Sort by']", "price")],
  ["filter (aim 100)", "all", ({ page }) => choose(page, "main button[aria-pressed=false]")],
  ["search (aim 100)", "all", ({ page }) => choose(page, "[type=search]", "kettle")],
  ["a product of five points", "one", ({ page, listingPaths: [, path = ""] }) => load(page, path, { until: LINE })],
  ["the restless product", "all", ({ page, listingPaths: [path = ""] }) => load(page, path, { until: LINE })],
  ["its table", "all", ({ page }) => choose(page, "input[value=Table]")],
  ["its chart, drawn afresh (aim 300)", "all", ({ page }) => choose(page, "input[value=Chart]")],
  ["its chart, zoomed", "all", ({ page }) => choose(page, "[aria-label='Zoom in']")],
  ["a group", "one", ({ page, groupId }) => load(page, `/groups/${groupId}`, { until: LINE })],
  ...["/add", "/import", "/inbox", "/settings", "/settings/extension"].map((path) => screen(path, "one")),
  ...["/groups", "/settings/account", "/operator", "/operator/pending"].map((path) => screen(path, "all")),
  screen("/operator/rules", "one"),
  ...["/operator/load", "/operator/users"].map((path) => screen(path, "all")),
  ...["/", "/setup", "/sign-up", "/invitation", "/forgot", "/reset"].map(doorway),
];

/** Runs in the page before its own scripts, and keeps the count of calls under way on the root element. */
function countCalls(): void {
  const send = window.fetch;
  let calls = 0;
  const count = (change: number): void => {
    calls += change;
    document.documentElement.toggleAttribute("data-calling", calls > 0);
  };
  window.fetch = async (...call) => {
    count(1);
    try {
      const response = await send(...call);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      count(-1);
    }
  };
}

/** From the navigation until the element is painted and, for the whole screen, nothing is loading any more. */
async function load(page: Page, path: string, { until = "h1", isWhole = true } = {}): Promise<number> {
  await page.goto("about:blank");
  await page.goto(path, { waitUntil: "commit" });
  const wanted = isWhole ? `html:not([data-calling], :has(.mantine-Skeleton-root)) :is(${until})` : until;
  return page.evaluate(async (selector) => {
    let since = 0;
    // One answer may lead to another call, so it must hold for some frames.
    for (let frames = 0; frames < 3; frames = document.querySelector(selector) ? frames + 1 : 0) {
      if (performance.now() > 60_000) throw new Error(`${location.pathname} never showed ${selector}.`);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (frames === 0) since = performance.now();
    }
    return since;
  }, wanted);
}

function choose(page: Page, selector: string, value?: string): Promise<number> {
  return page.evaluate(
    async ([wanted = "", text, drawn = ""]) => {
      const control = document.querySelector(wanted) as HTMLInputElement;
      const started = performance.now();
      if (text === undefined) control.click();
      else {
        // React ignores a value that is set through its own setter.
        Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), "value")?.set?.call(control, text);
        control.dispatchEvent(new Event(control.tagName === "SELECT" ? "change" : "input", { bubbles: true }));
      }
      // A chart takes several renders to settle.
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (!document.querySelector(drawn));
      return performance.now() - started;
    },
    [selector, value, selector.includes("Table") ? "table[aria-label^='Changes of price']" : `${ROW}, ${LINE}`],
  );
}

async function prepareVisit(app: App, browser: Browser, times: number): Promise<Visit> {
  const admin = await app.setUp("admin@example.org");
  const { watches, groupId } = await fillInstall(app, (await admin.api.me.get.query()).id, times);
  const { secret: invitation } = await storeInvitation(app.services.context, { purpose: "join", role: "user" });
  const options = { baseURL: app.url, viewport: { width: 1280, height: 800 } };
  const [page, signedOut] = [await browser.newPage(options), await browser.newPage(options)];
  await page.context().addCookies([browserCookie(app, admin)]);
  for (const each of [page, signedOut]) await each.addInitScript(countCalls);
  const listingPaths = watches.map(({ listingId }) => `/listings/${encodeURIComponent(listingId)}`);
  return { page, signedOut, listingPaths, groupId, invitation };
}

export async function run(): Promise<void> {
  await using opened = new AsyncDisposableStack();
  const browser = opened.use(await chromium.launch(LAUNCH_OPTIONS));
  const visits: Visit[] = [];
  for (const times of TIMES) {
    visits.push(await prepareVisit(opened.use(await startApp({ LOWTIDE_SIGN_UP: "open" })), browser, times));
  }
  const times = STEPS.map(() => visits.map((): number[] => []));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [step, [, , take]] of STEPS.entries()) {
      for (const [size, visit] of visits.entries()) times[step]?.[size]?.push(await take(visit));
    }
  }
  console.log("The usual size:", USUAL);
  console.table(Object.fromEntries(STEPS.map(([name, job], step) => [name, growthRow(job, times[step] ?? [], NOISE)])));
}
