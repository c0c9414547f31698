import { SERIES, WATCH_KINDS } from "@lowtide/shared";
import * as z from "zod";
import type { Context } from "../../runtime/context.ts";
import { isoTime, isoTimeOrNull, timeField } from "../../runtime/fields.ts";
import type { WatchRecord } from "../../storage/records/matching.ts";
import type { Watch } from "../../storage/records/watches.ts";

export const watchSchema = z.object({
  id: z.string(),
  listingId: z.string(),
  series: z.enum(SERIES),
  kind: z.enum(WATCH_KINDS),
  state: z.enum(["PENDING", "ARMED", "MET"]).describe("PENDING until the last change has been judged."),
  targetMinor: z.number().nullable().describe("The target in force. Null for restock, and before a first price."),
  awaited: z
    .object({ target: z.string().optional(), currency: z.string().optional(), problem: z.string().optional() })
    .optional()
    .describe("An imported target that waits for the shop's currency, or with a `problem`, does not fit it."),
  percent: z.number().nullable(),
  againPercent: z.number().nullable(),
  paused: z.boolean(),
  snoozedUntil: timeField.nullable(),
  endsAt: timeField.nullable(),
  boughtAt: timeField.nullable(),
  channelIds: z.array(z.string()).nullable().describe("Null: all of the user's channels."),
  tags: z.array(z.string()),
  favourite: z.boolean(),
  createdAt: timeField,
});
export type WatchView = z.infer<typeof watchSchema>;

export async function viewWatches({ storage }: Context, watches: Watch[]): Promise<WatchView[]> {
  const records = await storage.tables.watchRecords.getMany(watches.map(({ userId, id }) => ({ userId, watchId: id })));
  return watches.map((watch, index) => viewWatch(watch, records[index]));
}

export async function viewStored({ storage }: Context, watch: Watch): Promise<WatchView> {
  return viewWatch(watch, await storage.tables.watchRecords.get({ userId: watch.userId, watchId: watch.id }));
}

function viewWatch(watch: Watch, record: WatchRecord | undefined): WatchView {
  const sameTerms = record?.kind === watch.kind && record.percent === watch.percent;
  return {
    id: watch.id,
    listingId: watch.listingId,
    series: watch.series,
    kind: watch.kind,
    state: record && record.version >= watch.version ? record.state : "PENDING",
    targetMinor: watch.targetMinor ?? (sameTerms ? record.targetMinor : null),
    awaited: watch.awaited,
    percent: watch.percent ?? null,
    againPercent: watch.againPercent ?? null,
    paused: watch.paused,
    snoozedUntil: isoTimeOrNull(watch.snoozedUntil),
    endsAt: isoTimeOrNull(watch.endsAt),
    boughtAt: isoTimeOrNull(watch.boughtAt),
    channelIds: watch.channelIds ?? null,
    tags: watch.tags ?? [],
    favourite: watch.favourite ?? false,
    createdAt: isoTime(watch.createdAt),
  };
}
