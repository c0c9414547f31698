// Commits for a busy process, so that its main thread waits for no disk and the second core has work.
import { parentPort, workerData } from "node:worker_threads";
import { Database, isOutage, type Step } from "./database.ts";

/** A busy page is then copied back once for many commits. */
const CHECKPOINT_PAGES = 24_000;

const database = new Database(workerData);
database.handle.pragma("wal_autocheckpoint = 0");

parentPort?.on("message", (writes: Step[][] | null) => {
  if (writes === null) {
    database.handle.close();
    parentPort?.close();
    return;
  }
  parentPort?.postMessage(database.commit(writes));
  checkpoint();
});

/** An automatic checkpoint waits for no reader, so under constant reads the journal would never start over. */
function checkpoint(): void {
  try {
    const [, pages] = database.statement("PRAGMA wal_checkpoint(NOOP)").get() as number[];
    if ((pages ?? 0) < CHECKPOINT_PAGES) return;
    // A backup reads for long, and commits must not wait for it.
    database.handle.pragma("busy_timeout = 100");
    database.handle.pragma("wal_checkpoint(RESTART)");
  } catch (error) {
    // The next commit meets the same fault, and reports it.
    if (!isOutage(error as NodeJS.ErrnoException)) throw error;
  } finally {
    database.handle.pragma("busy_timeout = 10000");
  }
}
