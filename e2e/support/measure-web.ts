// The web app in Chromium, with 5,000 watches and a history of 50,000 points. Each figure is a median, up to the paint.
import { setTimeout as sleep } from "node:timers/promises";
import { createWatch } from "@lowtide/backend/watches/manage-watches";
import { chromium, type Page } from "@playwright/test";
import { percentile } from "../../apps/backend/bench/support/figures.ts";
import { type Account, type App, browserCookie, listingAddress, startApp } from "./app.ts";
import { LAUNCH_OPTIONS } from "./browser.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { Past, Seeded } from "./seed.ts";

const WATCHES = 5000;
const POINTS = 50_000;
const ROUNDS = 5;
const AT_ONCE = 100;
const ROW = "main li a";
const LINE = "path.recharts-line-curve";

async function seedAll(app: App, { api }: Account): Promise<Seeded> {
  const { id: userId } = await api.me.get.query();
  const seeds = Object.values(CATALOGUE);
  async function watch(index: number): Promise<void> {
    const seed = seeds[index % seeds.length] ?? CATALOGUE.kettle;
    const { id: listingId } = await app.seed({
      title: `${seed.title} ${(index * 7919) % WATCHES}`,
      new: seed.new.slice(-5),
    });
    await createWatch(app.services.context, userId, {
      listingId,
      kind: "under",
      targetMinor: 1000 + ((index * 31) % 3000),
    });
  }
  for (let start = 0; start < WATCHES; start += AT_ONCE) {
    await Promise.all(Array.from({ length: AT_ONCE }, (_, offset) => watch(start + offset)));
  }
  const past = Array.from({ length: POINTS }, (_, index): Past[number] => [
    89 - (index * 88) / POINTS,
    index % 500 === 499 ? "out_of_stock" : 20_000 + Math.round(4000 * Math.sin(index / 900)) + ((index * 7919) % 1500),
  ]);
  const long = await app.seed({ title: "A restless price", new: past });
  const query = { id: long.id, range: "all", granularity: "raw" } as const;
  while ((await api.history.get.query(query)).points.length < POINTS) await sleep(2000);
  while ((await api.watches.list.query({ limit: WATCHES })).items.some(({ state }) => state === "PENDING"))
    await sleep(2000);
  return long;
}

/** Milliseconds from the navigation until an element is painted. */
async function load(page: Page, url: string, selector: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }, selector);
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
    [selector, value, `${ROW}, ${LINE}`],
  );
}

export async function run(): Promise<void> {
  await using app = await startApp();
  const admin = await app.setUp("admin@example.org");
  const long = await seedAll(app, admin);
  await using browser = await chromium.launch(LAUNCH_OPTIONS);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.context().addCookies([browserCookie(app, admin)]);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const figures = new Map<string, { time: number; page: number; server: number }[]>();

  // CPU time stays comparable on a busy machine. A navigation sets the page's back to 0.
  async function measure(name: string, action: () => Promise<number>): Promise<void> {
    const pageTime = async (): Promise<number> =>
      1000 *
      ((await tools.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "TaskDuration")?.value ??
        0);
    const [pageBefore, serverBefore] = [name.includes("navigation") ? 0 : await pageTime(), process.cpuUsage()];
    const time = await action();
    const server = process.cpuUsage(serverBefore).user / 1000;
    figures.set(name, [...(figures.get(name) ?? []), { time, server, page: (await pageTime()) - pageBefore }]);
  }

  for (let round = 0; round < ROUNDS; round += 1) {
    await measure("list, from navigation (aim 1,000)", () => load(page, app.url, ROW));
    await page.getByRole("button", { name: "Just dropped" }).waitFor({ timeout: 0 });
    await measure("sort by name (aim 100)", () => choose(page, "[aria-label='Sort by']", "name"));
    await measure("sort by price (aim 100)", () => choose(page, "[aria-label='Sort by']", "price"));
    await measure("filter (aim 100)", () => choose(page, "main button[aria-pressed=false]"));
    await measure("search (aim 100)", () => choose(page, "[type=search]", "kettle"));
    await measure("product page, from navigation", () => load(page, listingAddress(app, long), LINE));
    await page.getByText("Table", { exact: true }).click();
    await page.getByRole("table", { name: "Changes of price" }).waitFor();
    await measure("chart, drawn afresh (aim 300)", () => choose(page, "input[value=Chart]"));
    await measure("chart, zoom", () => choose(page, "[aria-label='Zoom in']"));
  }
  const rows = [...figures].map(([name, rounds]) => {
    const median = (figure: "time" | "page" | "server"): number =>
      Math.round(
        percentile(
          rounds.map((round) => round[figure]),
          50,
        ),
      );
    return [name, { ms: median("time"), "page CPU": median("page"), "server CPU": median("server") }];
  });
  console.table(Object.fromEntries(rows));
}
