import { SECOND } from "@lowtide/shared";
import { RULES_TOPIC } from "../rules/rule-store.ts";
import type { Context } from "../runtime/context.ts";
import type { Worker } from "../runtime/worker.ts";
import { announceQuarantines } from "./quarantine.ts";
import { advanceSweep, listSweeps, SWEEPS_TOPIC } from "./sweeps.ts";

/** A command beside a server on SQLite has no way to wake it. */
const IDLE_WAIT = 2 * SECOND;

/** Sees quarantines and sweeps through. One process runs it. */
export function createUpkeep(context: Context): Worker {
  return {
    async step() {
      await announceQuarantines(context);
      const open = (await listSweeps(context)).filter(({ done }) => !done);
      // Retractions and restores go one at a time, so that the last one asked for has the last word.
      const marking = open.find(({ task }) => task.type !== "recheck");
      for (const sweep of open) {
        if (sweep.task.type === "recheck" || sweep === marking) await advanceSweep(context, sweep);
      }
      return open.length > 0 ? 0 : IDLE_WAIT;
    },
    settled: async () => {},
    listen(wake) {
      const stops = [RULES_TOPIC, SWEEPS_TOPIC].map((topic) => context.storage.signals.listen(topic, wake));
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
