// A user's watches. Every call takes the user's id as part of the key, so none can reach another's.
import { DAY, type Series, type WatchKind } from "@lowtide/shared";
import { loadOneLatest } from "../detect/latest.ts";
import { isVouchedFor, withStaleGaps } from "../detect/staleness.ts";
import type { Context } from "../runtime/context.ts";
import { MOST_TAGS } from "../runtime/fields.ts";
import { newId } from "../runtime/ids.ts";
import { Refusal } from "../runtime/refusal.ts";
import { requestCheck } from "../schedule/request-check.ts";
import { rangePages } from "../storage/access.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import type { BaselineReset } from "../storage/records/log-events.ts";
import type { Watch } from "../storage/records/watches.ts";
import { commitWatch, storedWatch, type WatchFields, type WatchKey } from "./commit-watch.ts";
import { ownSeries } from "./own-series.ts";
import { type WatchEdit, withEdit } from "./watch-edits.ts";

const UNDO_PERIOD = 30 * DAY;

export interface NewWatch extends WatchEdit {
  /** Watches are listed by id, so a caller that makes many at once draws each id before it waits for anything. */
  id?: string;
  listingId: string;
  kind: WatchKind;
  series?: Series;
  tellAfter?: number;
  /** Stored as they are, so a date may have passed. */
  imported?: Partial<WatchFields>;
}

export async function createWatch(
  context: Context,
  userId: string,
  input: NewWatch,
  unpublished?: Watch[],
): Promise<Watch> {
  const now = context.now();
  const latest = await loadOneLatest(context, input.listingId);
  const { id = newId(now), listingId, series: named, tellAfter, imported, ...edit } = input;
  // Read after the record, since a check stores the listing first.
  const series = named ?? ownSeries(await context.storage.tables.listings.get({ id: listingId }));
  const seriesOpen = !named && series === "new" && latest.checkedAt === null ? "waiting" : undefined;
  const key = { userId, id };
  const blank = { ...key, listingId, series, kind: edit.kind, createdAt: now, paused: false, tellAfter, ...imported };
  const fields = withEdit({ ...blank, seriesOpen }, edit, now);
  await checkChannels(context, userId, edit.channelIds);
  // A stale price becomes a gap first, so that the watch is neither judged nor based on it.
  if (!isVouchedFor(latest, series, now)) {
    const isUnasked = (record: LatestRecord): boolean => record.requestedAt === undefined && !record.failure;
    await requestCheck(
      context,
      [listingId],
      (record) => isUnasked(record) || withStaleGaps(record, now).events.length > 0,
    );
  }
  await context.storage.tables.listingWatches.put([{ userId, listingId, watchId: id }]);
  return commitWatch(context, key, () => fields, unpublished);
}

export async function getWatch(context: Context, key: WatchKey): Promise<Watch> {
  return existing(await storedWatch(context, key));
}

export async function editWatch(
  context: Context,
  key: WatchKey,
  edit: WatchEdit,
  unpublished?: Watch[],
): Promise<Watch> {
  await checkChannels(context, key.userId, edit.channelIds);
  return commitWatch(context, key, (watch) => withEdit(existing(watch), edit, context.now()), unpublished);
}

/** Tags are nothing to the matcher or the relay, so this makes no new version. */
export async function retagWatch(context: Context, key: WatchKey, change: (tags: string[]) => string[]): Promise<void> {
  const watch = await getWatch(context, key);
  const tags = change(watch.tags ?? []);
  if (tags.length > MOST_TAGS) throw new Refusal("too_large", `A watch can have ${MOST_TAGS} tags.`);
  if (!(await context.storage.tables.watches.swap({ ...watch, tags }))) await retagWatch(context, key, change);
}

export async function deleteWatch(context: Context, key: WatchKey, unpublished?: Watch[]): Promise<void> {
  const expiresAt = context.now() + UNDO_PERIOD;
  await commitWatch(context, key, (watch) => ({ ...existing(watch), deleted: true, expiresAt }), unpublished);
}

/** Undoes a delete. Like resuming, it re-arms the watch. */
export function restoreWatch(context: Context, key: WatchKey, unpublished?: Watch[]): Promise<Watch> {
  const restored = (watch?: Watch): Watch =>
    existing(watch?.version ? { ...watch, deleted: undefined, expiresAt: undefined } : undefined);
  return commitWatch(context, key, restored, unpublished);
}

/** Has the matcher set a `percent` or `lowest` watch's target afresh, because the price behind it was retracted. */
export async function rebaseWatch(context: Context, key: WatchKey, rebasedAfter: BaselineReset): Promise<void> {
  await commitWatch(
    context,
    key,
    (watch): WatchFields => ({
      ...existing(watch),
      carried: undefined,
      rebasedVersion: existing(watch).version + 1,
      rebasedAfter,
    }),
  );
}

/** Oldest first. `after` is the id of the last watch of the page before. */
export async function listWatches(
  { storage }: Context,
  userId: string,
  { after, limit = Number.POSITIVE_INFINITY }: { after?: string; limit?: number } = {},
): Promise<Watch[]> {
  const watches: Watch[] = [];
  const range = {
    above: after ? [after] : undefined,
    sortKey: (watch: Watch) => [watch.id],
    pageSize: Math.min(limit, 1000),
  };
  for await (const page of rangePages(storage.tables.watches, { userId }, range)) {
    watches.push(...page.filter((watch) => !watch.deleted));
    if (watches.length >= limit) break;
  }
  return watches.slice(0, limit);
}

function existing(watch: Watch | undefined): Watch {
  if (!watch || watch.deleted) throw new Refusal("not_found", "You have no such watch.");
  return watch;
}

async function checkChannels({ storage }: Context, userId: string, ids: string[] | null | undefined): Promise<void> {
  const channels = await storage.tables.channels.getMany((ids ?? []).map((id) => ({ userId, id })));
  if (channels.includes(undefined)) throw new Refusal("invalid", "channelIds names a channel that you do not have.");
}
