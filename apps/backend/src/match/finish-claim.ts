// Carries out a claim. Every write here can be repeated, or made late by a former owner, and changes nothing.
import { enqueueAlerts } from "../notify/outbox.ts";
import type { Context } from "../runtime/context.ts";
import { rangePages } from "../storage/access.ts";
import type { Decision, IndexRow, IndexSpan, SeriesState } from "../storage/records/matching.ts";
import { indexChange, indexSortKey, recordOf, sameKey, subsOf } from "./index-rows.ts";
import { currentPrice, judge } from "./judge.ts";
import { seededShuffle } from "./seeded-shuffle.ts";
import { touchesBounds, withDecisions } from "./series-state.ts";
import { lowestTargetStillMet } from "./targets.ts";

const PAGE_SIZE = 500;
const BOUND_PAGE_SIZE = 50;

/** A decision, with the row that led to it if a price did. */
type Found = Decision & { foundAt?: IndexRow };

/** Gives the state with its claim closed, to be swapped in. It throws when the signal aborts, and the claim stays open. */
export async function finishClaim(context: Context, claimed: SeriesState, signal: AbortSignal): Promise<SeriesState> {
  const { claim, ...state } = claimed;
  if (!claim) return state;
  if (claim.type === "watches") {
    await storeDecisions(context, claim.decisions, { wave: false });
    const widened = withDecisions(state, claim.decisions);
    return touchesBounds(widened, claim.decisions) ? tightenBounds(context, widened) : widened;
  }
  const armed = state.armed + (await cross(context, state, claim.spans, signal));
  const price = currentPrice(state);
  if (price === null) return tightenBounds(context, { ...state, armed });
  const bounds = { highestArmed: price - 1, lowestMet: lowestTargetStillMet(price) };
  return tightenBounds(context, { ...state, armed, awaitsPrice: false, ...bounds });
}

/** Judges the rows in the spans a page at a time, in an order seeded by the event. Gives the change in the armed count. */
async function cross(context: Context, state: SeriesState, spans: IndexSpan[], signal: AbortSignal): Promise<number> {
  const { listingId, series, position } = state;
  const [descending] = seededShuffle([true, false], position);
  let armedChange = 0;
  let rowsRead = 0;
  for (const sub of seededShuffle(subsOf(state), position)) {
    for (const { from, to, awaits } of spans) {
      const range = { atLeast: [from], atMost: [to], descending, sortKey: indexSortKey, pageSize: PAGE_SIZE };
      for await (const page of rangePages(context.storage.tables.watchIndex, { listingId, series, sub }, range)) {
        signal.throwIfAborted();
        const decisions: Found[] = [];
        for (const row of page) {
          if (row.stamp === position) armedChange += row.armedChange;
          if (row.stamp >= position || (awaits && row.awaits !== awaits)) continue;
          const before = recordOf(row);
          const { after, alert } = judge(before, state, position);
          if (after !== before) decisions.push({ before, after: { ...after, stamp: position }, alert, foundAt: row });
        }
        rowsRead += page.length;
        armedChange += await storeDecisions(context, seededShuffle(decisions, position), {
          wave: rowsRead >= PAGE_SIZE,
        });
      }
    }
  }
  return armedChange;
}

/** The row that led to a decision is written last: until then a replay finds it, and decides the same again. */
async function storeDecisions(context: Context, decisions: Found[], lane: { wave: boolean }): Promise<number> {
  const { alerts, watchRecords, watchIndex } = context.storage.tables;
  const first = { put: [] as IndexRow[], remove: [] as IndexRow[] };
  const last = { put: [] as IndexRow[], remove: [] as IndexRow[] };
  let total = 0;
  for (const decision of decisions) {
    const { put, remove, armedChange } = indexChange(decision);
    const isLast = (row: IndexRow): boolean => decision.foundAt !== undefined && sameKey(row, decision.foundAt);
    for (const row of put) {
      if (isLast(row)) last.put.push({ ...row, armedChange });
      else first.put.push(row);
    }
    for (const row of remove) (isLast(row) ? last : first).remove.push(row);
    total += armedChange;
  }
  const fired = decisions.flatMap(({ alert }) => alert ?? []);
  await Promise.all([alerts.put(fired), watchRecords.put(decisions.map(({ after }) => after))]);
  const toNotify = decisions.flatMap(({ alert, revisit }) => alert ?? revisit ?? []);
  await Promise.all([
    enqueueAlerts(context, toNotify, lane),
    watchIndex.put(first.put),
    watchIndex.delete(first.remove),
  ]);
  await Promise.all([watchIndex.put(last.put), watchIndex.delete(last.remove)]);
  return total;
}

/** Moves each bound inward to the first row that it stands for. The index is asked, since this attempt may not have seen all. */
async function tightenBounds(context: Context, state: SeriesState): Promise<SeriesState> {
  const { listingId, series, highestArmed, lowestMet } = state;

  async function nearest(awaits: IndexRow["awaits"], bound: number | null): Promise<number[]> {
    if (bound === null) return [];
    const span = awaits === "fire" ? { atLeast: [0], atMost: [bound], descending: true } : { atLeast: [bound] };
    const range = { ...span, sortKey: indexSortKey, pageSize: BOUND_PAGE_SIZE };
    const bySub = subsOf(state).map(async (sub) => {
      for await (const page of rangePages(context.storage.tables.watchIndex, { listingId, series, sub }, range)) {
        const found = page.find((row) => row.awaits === awaits);
        if (found) return [found.place];
      }
      return [];
    });
    return (await Promise.all(bySub)).flat();
  }

  const [armedPlaces, metPlaces] = await Promise.all([nearest("fire", highestArmed), nearest("rearm", lowestMet)]);
  return {
    ...state,
    highestArmed: armedPlaces.length > 0 ? Math.max(...armedPlaces) : null,
    lowestMet: metPlaces.length > 0 ? Math.min(...metPlaces) : null,
  };
}
