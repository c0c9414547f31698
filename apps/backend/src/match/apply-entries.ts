// Applies one series' log entries, in order, to its history and its watches.
import { appendPoints, isNewToHistory } from "../history/append.ts";
import { historyRewritten } from "../history/changes.ts";
import { pointsSince, type SeriesKey, yearOf } from "../history/points.ts";
import type { Context } from "../runtime/context.ts";
import { reportDemand } from "../schedule/demand.ts";
import { updateRow } from "../storage/access.ts";
import { gathered, gatheredResults } from "../storage/gathered.ts";
import type { LogEntry, PriceEvent, SingleWatchEvent } from "../storage/records/log-events.ts";
import type { Decision, SeriesState } from "../storage/records/matching.ts";
import { StorageUnavailableError } from "../storage/storage.ts";
import { decideWatch } from "./decide-watch.ts";
import { finishClaim } from "./finish-claim.ts";
import { emptyState, hasApplied, lastPosition, spansToRead, withBaselines, withPrice } from "./series-state.ts";

/** A claim holds its decisions, and must stay a small row. */
const DECISIONS_PER_CLAIM = 50;

/** The calls that nearly every price needs. Series that share a batcher make them together, and fail together. */
export interface Batcher {
  context: Context;
  readStates(keys: SeriesKey[]): Promise<(SeriesState | undefined)[]>;
  appendPoints(entries: LogEntry<PriceEvent>[]): Promise<void>;
  amendStates(states: SeriesState[]): Promise<void>;
}

export function createBatcher(context: Context): Batcher {
  const { seriesStates } = context.storage.tables;
  return {
    context,
    readStates: gatheredResults((keys) => seriesStates.getMany(keys)),
    appendPoints: gathered((entries) => appendPoints(context, entries)),
    amendStates: gathered((states) => seriesStates.amend(states)),
  };
}

export async function applyEntries(batcher: Batcher, entries: LogEntry[], signal: AbortSignal): Promise<void> {
  const { context } = batcher;
  const { listingId, series } = (entries[0] as LogEntry).event;
  const read = async (): Promise<SeriesState> =>
    (await batcher.readStates([{ listingId, series }]))[0] ?? emptyState(listingId, series);

  let state = await read();
  let applied = 0;
  let demandMayHaveChanged = false;
  while (state.claim || applied < entries.length) {
    signal.throwIfAborted();
    const { next, count, isQuiet }: Plan = state.claim
      ? { next: await finishClaim(context, state, signal), count: 0 }
      : await plan(batcher, state, entries.slice(applied, applied + DECISIONS_PER_CLAIM));
    let stored: SeriesState | undefined = next ?? state;
    if (next) {
      if (isQuiet) await batcher.amendStates([next]);
      else stored = await context.storage.tables.seriesStates.swap(next);
    }
    demandMayHaveChanged ||= !isQuiet;
    // A lost swap means that another owner has moved on. Its state says what is left to do.
    state = stored ?? (await read());
    if (stored) applied += count;
  }
  if (!demandMayHaveChanged) return;
  // The state is read again afterwards, since a former owner's report may have replaced a newer one.
  for (let reported = 0; state.indexed > 0 && state.revision !== reported; state = await read()) {
    await reportDemand(context, state);
    reported = state.revision;
  }
}

/** Giving an entry up is a swap too. A former owner could otherwise still apply it, over the amendments that follow. */
export async function skipEntry({ storage }: Context, { event, position }: LogEntry): Promise<void> {
  const { listingId, series } = event;
  await updateRow(storage.tables.seriesStates, { listingId, series }, (state = emptyState(listingId, series)) =>
    position > lastPosition(state) ? { ...state, skippedUpTo: position } : undefined,
  ).catch((error) => {
    // The state itself may be what fails, and then it fails every owner.
    if (error instanceof StorageUnavailableError) throw error;
  });
}

interface Plan {
  /** The state to store, if anything changes. */
  next?: SeriesState;
  /** How many entries that deals with. */
  count: number;
  /**
   * A price that crosses nothing. Every owner of one log comes to it with the same state and leaves with the same,
   * so it needs no compare-and-set. That holds only because every other step is a swap, which one owner wins.
   */
  isQuiet?: boolean;
}

async function plan(batcher: Batcher, stored: SeriesState, entries: LogEntry[]): Promise<Plan> {
  const { context } = batcher;
  const { event, position, generation } = entries[0] as LogEntry;
  if (position <= lastPosition(stored)) return { count: 1 };
  const isSameLog = generation === stored.generation;
  const state = isSameLog ? stored : { ...stored, generation };
  if (event.type === "price") {
    const next = await planPrice(batcher, state, { event, position });
    return { next, count: 1, isQuiet: isSameLog && state.revision > 0 && !next?.claim };
  }
  if (event.type === "baseline") {
    if (event.repeated && hasApplied(state, event)) return { count: 1 };
    const points = await pointsSince(context, { listingId: event.listingId, series: event.series }, event.since);
    return { next: withBaselines(state, { event, position }, points), count: 1 };
  }
  return planWatches(context, state, leadingWatchEntries(entries));
}

async function planPrice(
  batcher: Batcher,
  state: SeriesState,
  entry: LogEntry<PriceEvent>,
): Promise<SeriesState | undefined> {
  const { context } = batcher;
  const { event } = entry;
  const isRepeat = event.gap === state.gap && (event.gap !== null || event.priceMinor === state.priceMinor);
  if (!isRepeat || (await isNewToHistory(context, event, state.firstAt))) await batcher.appendPoints([entry]);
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
  if (decisions.length === 0) return { next, count: entries.length };
  return { next: { ...next, claim: { type: "watches", decisions } }, count: entries.length };
}
