import { pino } from "pino";
import { parseSettings } from "../../src/runtime/settings.ts";
import { openStorage } from "../../src/storage/open-storage.ts";
import { freshStorage } from "../support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../support/quick-settings.ts";
import { serveProcess } from "../support/serve-process.ts";
import { startLoad } from "./load.ts";

export const ONE_PROCESS = ["api,checker,matcher,notifier"];
export const CLUSTER_PROCESSES = ["api", "checker", "matcher", "matcher", "notifier", "notifier"];

/** A process for each entry of `layout`, on fresh storage, with shoppers at work. The first serves the API. */
export async function busyInstall(layout, { shoppers = 8, servers = undefined } = {}) {
  const fresh = await freshStorage(servers);
  const load = await startLoad();
  const environment = { ...QUICK_SETTINGS, ...fresh.environment, LOWTIDE_ALLOW_HOSTS: load.allowHosts };
  const settings = parseSettings(environment);
  const storage = await openStorage(settings, { serving: false });
  const context = { settings, storage, now: Date.now, logger: pino({ level: "silent" }) };
  const processes = [];

  async function start(index) {
    processes[index] = await serveProcess(environment, layout[index]);
    if (index === 0) load.state.apiUrl = processes[0].url;
  }

  await Promise.all(layout.map((_, index) => start(index)));
  for (let seed = 1; seed <= shoppers; seed += 1) await load.addShopper(context, seed);
  return {
    load,
    processes,
    start,
    async killAndRestart(index) {
      await processes[index].kill();
      await start(index);
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([load.close(), ...processes.map((process) => process.kill())]);
      await storage.close();
      fresh.release();
    },
  };
}
