// An import of 50,000 rows through the API, with the matcher running and no shop asked, while another caller keeps asking.
import { setTimeout as sleep } from "node:timers/promises";
import { issueCredential } from "../src/accounts/credentials.ts";
import { createUser } from "../src/accounts/users.ts";
import { startServer } from "../src/api/start-server.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { MOST_ROWS } from "../src/transfer/reading.ts";
import { freshStorage } from "../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../test/support/quick-settings.ts";
import { percentile } from "./support/figures.ts";

function watchList(rows) {
  const row = (_, index) => `https://www.amazon.de/dp/B0${String(index).padStart(8, "0")};${10 + (index % 900)},99`;
  return `Link;Zielpreis\n${Array.from({ length: rows }, row).join("\n")}`;
}

async function measure(rows) {
  const fresh = await freshStorage();
  const settings = parseSettings({ ...QUICK_SETTINGS, ...fresh.environment });
  const server = await startServer({ settings, roles: ["api", "matcher", "notifier"] });
  const { context } = server.services;
  const { id: userId } = await createUser(context, { email: "importer@example.org" });
  const { token } = await issueCredential(context, { userId, kind: "api", name: "Benchmark" });
  const call = async (path, body?) => {
    const init = { method: body ? "POST" : "GET", body, headers: { authorization: `Bearer ${token}` } };
    return (await fetch(`${server.url}/api/v1${path}`, init)).text();
  };

  async function timed(step, path, body?) {
    const waits = [];
    let isOver = false;
    const asking = (async () => {
      for (; !isOver; await sleep(10)) {
        const asked = performance.now();
        await call("/me");
        waits.push(performance.now() - asked);
      }
    })();
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const reply = await call(path, body);
    const [seconds, { user, system }] = [(performance.now() - start) / 1000, process.cpuUsage(cpu)];
    isOver = true;
    await asking;
    const counts = /"(?:adding|added)":\d+,"skipped":\d+|"message":.*/.exec(reply)?.[0] ?? `${reply.length} bytes`;
    const others = `other calls p99 ${percentile(waits, 99).toFixed(0)} ms, longest ${Math.max(...waits).toFixed(0)} ms`;
    console.log(
      `${rows} rows, ${step}: ${seconds.toFixed(1)} s, ${((user + system) / 1e6).toFixed(1)} s CPU; ${others}; ${counts}`,
    );
  }

  const file = watchList(rows);
  await timed("preview", "/imports/preview", file);
  await timed("import", "/imports", file);
  await timed("second run", "/imports", file);
  await timed("export", "/export.json");
  await timed("ten times too many", "/imports", watchList(10 * MOST_ROWS));
  await server.stop();
  await fresh.release();
}

export async function run() {
  for (const rows of [MOST_ROWS / 10, MOST_ROWS]) await measure(rows);
}
