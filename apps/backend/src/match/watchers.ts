import type { Context } from "../runtime/context.ts";
import { rangePages } from "../storage/access.ts";
import type { WatchRecord } from "../storage/records/matching.ts";
import { indexSortKey, subsOf } from "./index-rows.ts";

/** A listing's active watches, on every series, a page at a time. */
export async function* watchersOf(context: Context, listingId: string): AsyncGenerator<WatchRecord[]> {
  const { seriesStates, watchIndex } = context.storage.tables;
  for (const state of await seriesStates.range({ listingId }, { limit: 10 })) {
    for (const sub of state.watches > 0 ? subsOf(state) : []) {
      const partition = { listingId, series: state.series, sub };
      for await (const rows of rangePages(watchIndex, partition, { sortKey: indexSortKey })) {
        yield rows.filter((row) => row.purpose === "target");
      }
    }
  }
}
