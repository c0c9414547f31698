// Applies one series' log entries, in order, to its history and its watches.
import { appendPoint, appendPointIfNew } from "../history/append.ts";
import { historyRewritten } from "../history/changes.ts";
import { pointsSince, yearOf } from "../history/points.ts";
import type { Context } from "../runtime/context.ts";
import { reportDemand } from "../schedule/demand.ts";
import type { LogEntry, PriceEvent, SingleWatchEvent } from "../storage/records/log-events.ts";
import type { Decision, SeriesState } from "../storage/records/matching.ts";
import { decideWatch } from "./decide-watch.ts";
import { finishClaim } from "./finish-claim.ts";
import { emptyState, spansToRead, withBaselines, withPrice } from "./series-state.ts";

/** A claim holds its decisions, and must stay a small row. */
const DECISIONS_PER_CLAIM = 50;

export async function applyEntries(context: Context, entries: LogEntry[], signal: AbortSignal): Promise<void> {
  const { seriesStates } = context.storage.tables;
  const { listingId, series } = (entries[0] as LogEntry).event;
  const read = async (): Promise<SeriesState> =>
    (await seriesStates.get({ listingId, series })) ?? emptyState(listingId, series);

  let state = await read();
  let applied = 0;
  while (state.claim || applied < entries.length) {
    signal.throwIfAborted();
    const { next, count } = state.claim
      ? { next: await finishClaim(context, state, signal), count: 0 }
      : await plan(context, state, entries.slice(applied, applied + DECISIONS_PER_CLAIM));
    const stored = next ? await seriesStates.swap(next) : state;
    // A lost swap means that another owner has moved on. Its state says what is left to do.
    state = stored ?? (await read());
    if (stored) applied += count;
  }
  // The state is read again afterwards, since a former owner's report may have replaced a newer one.
  for (let reported = 0; state.indexed > 0 && state.revision !== reported; state = await read()) {
    await reportDemand(context, state);
    reported = state.revision;
  }
}

interface Plan {
  /** The state to swap in, if anything changes. */
  next?: SeriesState;
  /** How many entries that deals with. */
  count: number;
}

async function plan(context: Context, state: SeriesState, entries: LogEntry[]): Promise<Plan> {
  const { event, position } = entries[0] as LogEntry;
  if (position <= state.position) return { count: 1 };
  if (event.type === "price") return { next: await planPrice(context, state, { event, position }), count: 1 };
  if (event.type === "baseline") {
    const points = await pointsSince(context, { listingId: event.listingId, series: event.series }, event.since);
    return { next: withBaselines(state, { event, position }, points), count: 1 };
  }
  return planWatches(context, state, leadingWatchEntries(entries));
}

async function planPrice(
  context: Context,
  state: SeriesState,
  entry: LogEntry<PriceEvent>,
): Promise<SeriesState | undefined> {
  const { event } = entry;
  const isRepeat = event.gap === state.gap && (event.gap !== null || event.priceMinor === state.priceMinor);
  await (isRepeat ? appendPointIfNew(context, entry, state.firstAt) : appendPoint(context, entry));
  // A dead letter that was retried belongs in history, but is no longer the price.
  if (event.at < state.changedAt) {
    await historyRewritten(context, event, [yearOf(event.at)]);
    return undefined;
  }
  const next = withPrice(state, entry);
  const spans = spansToRead(next, event.gap !== state.gap || state.priceMinor === null);
  return spans.length > 0 ? { ...next, claim: { type: "price", spans } } : next;
}

/** The entries that one claim can take: each about a different watch, up to the next price. */
function leadingWatchEntries(entries: LogEntry[]): LogEntry<SingleWatchEvent>[] {
  const taken = new Map<string, LogEntry<SingleWatchEvent>>();
  for (const { event, position } of entries) {
    if (!("watchId" in event) || taken.has(event.watchId)) break;
    taken.set(event.watchId, { event, position });
  }
  return [...taken.values()];
}

async function planWatches(context: Context, state: SeriesState, entries: LogEntry<SingleWatchEvent>[]): Promise<Plan> {
  const records = await context.storage.tables.watchRecords.getMany(entries.map(({ event }) => event));
  const next = { ...state };
  const decisions: Decision[] = [];
  entries.forEach((entry, index) => {
    const decision = decideWatch(records[index], entry, next);
    next.position = entry.position;
    if (!decision) return;
    decisions.push(decision);
    if (decision.before?.series !== state.series) next.indexed += 1;
  });
  if (decisions.length === 0) return { count: entries.length };
  return { next: { ...next, claim: { type: "watches", decisions } }, count: entries.length };
}
