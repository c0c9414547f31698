// A process that shares some work, and answers any message with the shards whose leases it holds.
import { pino } from "pino";
import { type Lease, shareWork } from "../../src/runtime/cluster/share-work.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { openStorage } from "../../src/storage/open-storage.ts";

const settings = parseSettings(process.env);
const storage = await openStorage(settings, { serving: true });
const leases = new Set<Lease>();

process.on("disconnect", () => process.exit());
process.on("message", () => process.send?.([...leases].filter((lease) => lease.isHeld()).map(({ shard }) => shard)));
process.send?.("ready");

await shareWork(
  { settings, storage, now: Date.now, logger: pino({ level: "silent" }) },
  {
    name: "work",
    shardCount: 6,
    signal: new AbortController().signal,
    async run(lease) {
      leases.add(lease);
      await new Promise((resolve) => lease.signal.addEventListener("abort", resolve));
      leases.delete(lease);
    },
  },
);
