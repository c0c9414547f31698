// Checks of pages over loopback, and how long they hold up the thread that also serves the API.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { readLink } from "@lowtide/extractors";
import { pino } from "pino";
import { Agent } from "undici";
import { startFixtureShop } from "../../../e2e/fixture-shop/fixture-shop.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { createSources } from "../src/sources/create-sources.ts";
import { createGuardedClient } from "../src/sources/guarded-client.ts";
import { createPageReader } from "../src/sources/page-reader.ts";
import { openSqlite } from "../src/storage/sqlite/open-sqlite.ts";

const AT_ONCE = 16;
const REVIEW = "<div class=review><h3>Good</h3><p>It boils water, and <b>quickly</b> too.</p></div>";

async function measure(count: number, once: () => Promise<unknown>) {
  const repeat = async (times: number) => {
    for (let done = 0; done < times; done++) await once();
  };
  const round = (total: number) => Promise.all(Array.from({ length: AT_ONCE }, () => repeat(total / AT_ONCE)));
  await round(count / 2);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const [start, before] = [performance.now(), process.cpuUsage()];
  await round(count);
  const { user, system } = process.cpuUsage(before);
  delay.disable();
  return {
    "a second": Math.round((count * 1000) / (performance.now() - start)),
    "ms of CPU each": Number(((user + system) / 1000 / count).toFixed(2)),
    "main thread's delay, p99 ms": Math.round(delay.percentile(99) / 1e6),
  };
}

export async function run(): Promise<void> {
  await using shop = await startFixtureShop();
  const settings = parseSettings({ LOWTIDE_ALLOW_HOSTS: shop.host, LOWTIDE_BROWSER: "off" });
  const storage = openSqlite({ path: ":memory:", now: Date.now });
  const [client, readPage, bare] = [createGuardedClient(settings), createPageReader(), new Agent()];
  const context = { settings, storage, now: Date.now, logger: pino() };
  const sources = createSources({ context, client, readPage });
  const get = async (path: string) => (await bare.request({ origin: shop.origin, path, method: "GET" })).body.text();
  const check = (path: string) => {
    const { listing } = readLink(shop.origin + path);
    return async () => {
      const [result] = await sources.check([{ listing: { ...listing, title: null, gtin: null } }]);
      if (result.outcome !== "read") throw new Error(result.detail);
    };
  };
  shop.set("small");
  shop.set("large");
  const large = (await get("/products/large")).replace("<footer>", `${REVIEW.repeat(18_000)}<footer>`);
  shop.serve("/products/large", Buffer.from(large));

  console.table({
    "2 KB page, HTTP alone": await measure(4800, () => get("/products/small")),
    "2 KB page, checked": await measure(4800, check("/products/small")),
    "1.5 MB page, HTTP alone": await measure(96, () => get("/products/large")),
    "1.5 MB page, checked": await measure(96, check("/products/large")),
  });
  await Promise.all([sources.close(), client.close(), readPage.close(), bare.close(), storage.close()]);
}
