// Judges the index rows that a price has crossed.
import type { Context } from "../runtime/context.ts";
import { rangePages } from "../storage/access.ts";
import type { Struck } from "../storage/records/log-events.ts";
import type { Claim, IndexRow, SeriesState } from "../storage/records/matching.ts";
import { indexSortKey, recordOf, subsOf } from "./index-rows.ts";
import { judge, unfired } from "./judge.ts";
import { seededShuffle } from "./seeded-shuffle.ts";
import { type Found, type IndexWrite, storeDecisions, writeIndex } from "./store-decisions.ts";

/** As many rows as are read, or written, without a break. */
const PAGE_SIZE = 1000;
/** A crossing of this many goes under the quota. */
const WAVE_SIZE = 500;
/** The rows in memory at once. The more there are, the closer together their users are stored. */
const STRETCH_SIZE = 25_000;

/** Goes in an order seeded by the event. Gives the change in the armed count. */
export async function cross(
  context: Context,
  state: SeriesState,
  { spans, struck }: Claim & { type: "price" },
  signal: AbortSignal,
): Promise<number> {
  const { listingId, series, position } = state;
  const [descending] = seededShuffle([true, false], position);
  let armedChange = 0;
  let rowsRead = 0;
  for (const sub of seededShuffle(subsOf(state), position)) {
    for (const { from, to, awaits } of spans) {
      const range = { atLeast: [from], atMost: [to], descending, sortKey: indexSortKey, pageSize: PAGE_SIZE };
      const stretch: IndexRow[] = [];
      const settle = async (): Promise<void> => {
        const change = await settleStretch(context, state, stretch.splice(0), {
          wave: rowsRead >= WAVE_SIZE,
          struck,
          signal,
        });
        armedChange += change;
      };
      for await (const page of rangePages(context.storage.tables.watchIndex, { listingId, series, sub }, range)) {
        signal.throwIfAborted();
        for (const row of page) {
          if (row.stamp === position) armedChange += row.armedChange;
          if (row.stamp < position && (!awaits || row.awaits === awaits)) stretch.push(row);
        }
        rowsRead += page.length;
        if (stretch.length >= STRETCH_SIZE) await settle();
        // SQLite's reads never yield, and the API shares this thread.
        else if (page.length === PAGE_SIZE) await new Promise(setImmediate);
      }
      await settle();
    }
  }
  return armedChange;
}

/**
 * A commit costs by the disk pages that it touches. So the users' rows are written in pages of neighbouring users,
 * and the index rows afterwards in their own order.
 */
async function settleStretch(
  context: Context,
  state: SeriesState,
  rows: IndexRow[],
  { wave, struck, signal }: { wave: boolean; struck?: Struck; signal: AbortSignal },
): Promise<number> {
  const byUser = rows.toSorted((one, other) => (one.userId < other.userId ? -1 : 1));
  const lastWrites = new Map<IndexRow, IndexWrite>();
  let armedChange = 0;
  for (const page of seededShuffle(pagesOf(byUser), state.position)) {
    signal.throwIfAborted();
    const stored = await storeDecisions(context, seededShuffle(decide(state, page, struck), state.position), { wave });
    for (const [row, write] of stored.lastWrites) lastWrites.set(row, write);
    armedChange += stored.armedChange;
  }
  for (const page of pagesOf(rows.flatMap((row) => lastWrites.get(row) ?? []))) {
    signal.throwIfAborted();
    await writeIndex(context, page);
  }
  return armedChange;
}

function decide(state: SeriesState, rows: IndexRow[], struck?: Struck): Found[] {
  return rows.flatMap((row) => {
    const before = recordOf(row);
    const { after, alert } = judge(struck ? unfired(before, state, struck) : before, state, state.position);
    return after === before ? [] : { before, after: { ...after, stamp: state.position }, alert, foundAt: row };
  });
}

function pagesOf<Item>(items: Item[]): Item[][] {
  const count = Math.ceil(items.length / PAGE_SIZE);
  return Array.from({ length: count }, (_, page) => items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
}
