// Start-up, and the calls that grow with a user's watches, over HTTP on the storage that the settings name.
import { setTimeout as sleep } from "node:timers/promises";
import { issueCredential } from "../src/accounts/credentials.ts";
import { createUser } from "../src/accounts/users.ts";
import { openContext } from "../src/runtime/open-context.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { freshStorage } from "../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../test/support/quick-settings.ts";
import { serveProcess } from "../test/support/serve-process.ts";
import { percentile } from "./support/figures.ts";

const LINKS_A_CALL = 500;

async function timed(work: () => Promise<unknown>, runs = 1): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run += 1) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(percentile(times, 50));
}

export async function run(): Promise<void> {
  const fresh = await freshStorage();
  const environment = { ...QUICK_SETTINGS, ...fresh.environment };
  const context = await openContext(parseSettings(environment), { serving: false });
  console.log(`start to ready: ${await timed(async () => (await serveProcess(environment)).kill(), 5)} ms`);

  // With no checker, no shop is asked.
  const server = await serveProcess(environment, "api,matcher");
  const rows = [];
  for (const watches of [500, 5000]) {
    const { id: userId } = await createUser(context, { email: `${watches}@example.org` });
    const { token } = await issueCredential(context, { userId, kind: "api", name: "Benchmark" });
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    async function call(path: string, body?: object) {
      const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
      const response = await fetch(`${server.url}/api/v1${path}`, init);
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    }
    const link = (index: number): string =>
      `https://www.amazon.de/dp/B${String(watches * 10 + index).padStart(9, "0")}`;
    const add = await timed(async () => {
      for (let start = 0; start < watches; start += LINKS_A_CALL) {
        const links = Array.from({ length: LINKS_A_CALL }, (_, offset) => link(start + offset));
        await call("/watches/links", { links, targetMinor: 1000 });
      }
    });
    while ((await context.storage.log.length()) > 0) await sleep(100);
    const ids = (await call("/watches?limit=10000")).items.map(({ id }: { id: string }) => id);
    rows.push({
      watches: ids.length,
      "add links, ms": add,
      "list, ms": await timed(() => call("/watches?limit=10000"), 7),
      "overview, ms": await timed(() => call("/watches/overview?limit=10000"), 7),
      "pause all, ms": await timed(() => call("/watches/bulk", { ids, action: "pause" })),
    });
  }
  console.table(rows);
  await server.kill();
  await context.storage.close();
  fresh.release();
}
