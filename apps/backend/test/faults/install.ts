import { pino } from "pino";
import { allFinished } from "../../src/notify/attempt.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { openStorage } from "../../src/storage/open-storage.ts";
import { freshStorage } from "../support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../support/quick-settings.ts";
import { serveProcess } from "../support/serve-process.ts";
import { startLoad } from "./load.ts";

export const ONE_PROCESS = ["api,checker,matcher,notifier"];
export const CLUSTER_PROCESSES = ["api", "checker", "matcher", "matcher", "notifier", "notifier"];

/** A process for each entry of `layout`, on fresh storage, with shoppers at work. The first serves the API. */
export async function busyInstall(
  layout,
  { shoppers = 8, servers = undefined, command = undefined, settings: more = {}, ...pace } = {},
) {
  await using started = new AsyncDisposableStack();
  const fresh = started.adopt(await freshStorage(servers), ({ release }) => release());
  const load = started.adopt(await startLoad(pace), ({ close }) => close());
  const environment = { ...QUICK_SETTINGS, ...fresh.environment, LOWTIDE_ALLOW_HOSTS: load.allowHosts, ...more };
  const settings = parseSettings(environment);
  const storage = started.adopt(await openStorage(settings, { serving: false }), (opened) => opened.close());
  const context = { settings, storage, now: Date.now, logger: pino({ level: "silent" }) };
  const processes = [];
  started.defer(() => Promise.all(processes.map((process) => process.kill())));

  async function start(index) {
    processes[index] = await serveProcess(environment, layout[index], command);
    if (index === 0) load.state.apiUrl = processes[0].url;
  }

  await allFinished(layout.map((_, index) => start(index)));
  for (let lane = 0; lane < shoppers; lane += 1) await load.addLane(context);
  return Object.assign(started.move(), {
    context,
    environment,
    load,
    processes,
    start,
    async killAndRestart(index) {
      await processes[index].kill();
      await start(index);
    },
  });
}
