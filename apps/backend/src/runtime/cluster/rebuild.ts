// After latest records are lost, each is restored when something asks for it. This walk restores the rest, so that
// every listing is in the schedule again. The checkers share it, and it goes on where it stopped.
import { SECOND } from "@lowtide/shared";
import { updateLatest } from "../../detect/latest.ts";
import { LONGEST_INTERVAL } from "../../schedule/interval.ts";
import type { LatestRecord } from "../../storage/records/latest.ts";
import type { LatestChange } from "../../storage/storage.ts";
import type { Context } from "../context.ts";
import type { Worker } from "../worker.ts";

const PAGE_SIZE = 250;
const LOOK_INTERVAL = 2 * SECOND;

/** Gives the worker for each part of the listings. They share one look at the losses. */
export function rebuilders(context: Context): (part: number) => Worker {
  const { storage, logger, now } = context;
  const { listings, progress } = storage.tables;
  let look: { at: number; losses: Promise<number> } | undefined;

  function losses(): Promise<number> {
    if (!look || performance.now() - look.at > LOOK_INTERVAL / 2) {
      look = { at: performance.now(), losses: storage.latest.losses() };
    }
    return look.losses;
  }

  /** Listings that nobody watches are spread over a day, so that they do not crowd out those that somebody does. */
  function restored(record: LatestRecord): LatestChange | undefined {
    if (record.sequence > 0) return undefined;
    const canWait = record.checkedAt !== null && Object.keys(record.demand).length === 0;
    const nextCheckAt = record.nextCheckAt + (canWait ? Math.round(Math.random() * LONGEST_INTERVAL) : 0);
    return { record: { ...record, nextCheckAt }, events: [] };
  }

  return (part) => {
    const job = `rebuild:${part}`;
    let doneFor = "0";
    return {
      async step() {
        const cause = String(await losses());
        if (cause === doneFor) return LOOK_INTERVAL;
        const stored = await progress.get({ job });
        const walk =
          stored?.cause === cause ? stored : { job, cause, cursor: null, count: 0, startedAt: now(), done: false };
        if (walk.done) {
          doneFor = cause;
          return LOOK_INTERVAL;
        }
        const { rows, cursor } = await listings.scan(walk.cursor, PAGE_SIZE, { part, parts: storage.shardCount });
        const listingIds = rows.map(({ id }) => id);
        await updateLatest(context, listingIds, restored);
        const count = walk.count + rows.length;
        await progress.swap({ ...walk, cursor, count, done: cursor === null, revision: stored?.revision ?? 0 });
        if (cursor === null) logger.info({ part, listings: count }, "Redis had lost its data; this part is rebuilt");
        return 0;
      },
      settled: async () => {},
    };
  };
}
