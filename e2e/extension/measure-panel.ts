// The time from a product page's DOMContentLoaded to its painted chart, in Chromium, with a year of daily prices.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../../apps/backend/bench/support/figures.ts";
import { startApp } from "../support/app.ts";
import { HOME_SERVER } from "../support/browser.ts";
import type { Past } from "../support/seed.ts";
import { agree, firstRunPage, launchWithExtension } from "./chromium.ts";
import { startProxy } from "./proxy.ts";
import { stock } from "./shops.ts";

const [WARM_UPS, ROUNDS] = [3, 15];
/** About the size of a real page of Amazon's: 1.6 MB and 12,000 elements. */
const FILLER = `<div><p>${"A review of this kettle. ".repeat(15)}</p><a href="#">More</a></div>`.repeat(4000);

/** Runs in the page, before its own scripts. */
function timeChart(): void {
  const isDrawn = (): boolean | undefined =>
    document
      .querySelector("[data-lowtide=panel]")
      ?.shadowRoot?.querySelector("path.recharts-line-curve")
      ?.checkVisibility({ visibilityProperty: true });
  document.addEventListener("DOMContentLoaded", async () => {
    const readyAt = performance.now();
    do await new Promise(requestAnimationFrame);
    while (!isDrawn());
    setTimeout(() => Object.assign(window, { drawnAfter: performance.now() - readyAt }));
  });
}

export async function run(): Promise<void> {
  await using app = await startApp(HOME_SERVER);
  using wire = await startProxy(app);
  const year = Array.from({ length: 365 }, (_, day): Past[number] => [365 - day, 16_000 + ((day * 7919) % 2000)]);
  const { url, html } = await stock(app, "amazon", year);
  await using context = await launchWithExtension(wire);
  await (await agree(await firstRunPage(context), app.url)).close();
  const page = await context.newPage();
  await page.addInitScript(timeChart);

  const rows: Record<string, object> = {};
  for (const [name, served] of Object.entries({ "small page": html, "1.6 MB page": html.replace("</body>", FILLER) })) {
    app.shop.serve(url, served);
    const times: number[] = [];
    while (times.length < WARM_UPS + ROUNDS) {
      await page.goto(url, { waitUntil: "commit" });
      times.push(Math.round(await (await page.waitForFunction("window.drawnAfter")).jsonValue().then(Number)));
      // The page is read after the chart is drawn, and that must not weigh on the next round.
      await sleep(600);
    }
    const warm = times.slice(WARM_UPS);
    rows[name] = {
      "first, ms": times[0],
      "warm median, ms (aim 200)": percentile(warm, 50),
      "best, ms": Math.min(...warm),
    };
  }
  console.table(rows);
}
