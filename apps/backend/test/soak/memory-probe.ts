// Loaded into each server of a soak. It answers with what is left after a full collection.
import { setTimeout as sleep } from "node:timers/promises";
import { getHeapSpaceStatistics } from "node:v8";

process.on("message", async () => {
  const residentBefore = process.memoryUsage.rss();
  // The second collection frees what the first one's finalizers let go. It also gives back V8's young generation,
  // which grows in steps to 128 MB whatever is in it.
  gc();
  await new Promise(setImmediate);
  gc({ type: "major", execution: "sync", flavor: "last-resort" });
  await sleep(100);
  // Compiled code grows as functions get hot, and is bounded by the program. It shows in `resident`.
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  const { arrayBuffers, rss } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  process.send({
    heap: spaces.reduce((sum, { space_used_size }) => sum + space_used_size, arrayBuffers),
    resident: rss,
    residentBefore,
    handles: process.getActiveResourcesInfo().length,
    cpuMs: (user + system) / 1000,
  });
});
