import { SERIES } from "@lowtide/shared";
import * as z from "zod";
import type { ChannelView } from "../../notify/channels/channel-view.ts";
import { listChannels } from "../../notify/channels/manage-channels.ts";
import { reachedNoChannel } from "../../notify/deliveries.ts";
import { idField, isoTime, isoTimeOrNull, timeField } from "../../runtime/fields.ts";
import { Refusal } from "../../runtime/refusal.ts";
import type { Alert } from "../../storage/records/alerts.ts";
import { WITHDRAWAL_REASONS } from "../../storage/records/alerts.ts";
import type { Listing } from "../../storage/records/listings.ts";
import type { KeyValue } from "../../storage/table.ts";
import { LARGEST_PAGE, pageFields, pageOutput, toPage } from "../paging.ts";
import { router, userProcedure } from "../trpc.ts";

const alertSchema = z.object({
  id: z.string(),
  watchId: z.string(),
  listingId: z.string(),
  series: z.enum(SERIES),
  priceMinor: z.number().describe("The firing price."),
  previousMinor: z.number().nullable(),
  targetMinor: z.number().nullable(),
  status: z.enum(["pending", "sent", "withdrawn"]),
  withdrawnFor: z.enum(WITHDRAWAL_REASONS).nullable(),
  undelivered: z
    .array(z.object({ channelId: z.string(), channel: z.string(), reason: z.string() }))
    .describe("Why each channel failed, for a `sent` alert that reached only the inbox. Otherwise empty."),
  createdAt: timeField,
  sentAt: timeField.nullable(),
  seen: z.boolean(),
  title: z.string().nullable(),
  currency: z.string().nullable(),
  url: z.string().nullable(),
  imageUrl: z.string().nullable(),
});

export const alertsRouter = router({
  list: userProcedure
    .meta({ rest: "GET /alerts", summary: "Your alerts, newest first" })
    .input(z.object({ ...pageFields, listingId: idField.optional() }).prefault({}))
    .output(pageOutput(alertSchema))
    .query(async ({ ctx: { context, user }, input: { cursor, limit, listingId } }) => {
      const { alerts, listings } = context.storage.tables;
      // Alerts are stored by time, so a page of one listing's may be short and still have a next.
      const most = listingId ? LARGEST_PAGE : limit;
      const range = { below: cursor ? readCursor(cursor) : undefined, descending: true, limit: most + 1 };
      const read = toPage(await alerts.range({ userId: user.id }, range), most, cursorOf);
      const wanted = read.items.filter((alert) => !listingId || alert.listingId === listingId);
      const { items, nextCursor: next } = toPage(wanted, limit, cursorOf);
      const nextCursor = next ?? read.nextCursor;
      const ids = [...new Set(items.map((alert) => alert.listingId))];
      const found = await listings.getMany(ids.map((id) => ({ id })));
      const byId = new Map(found.map((listing) => [listing?.id, listing]));
      const channels = items.some(reachedNoChannel) ? await listChannels(context, user.id) : [];
      const reader = { channels, seenAt: user.inboxSeenAt ?? 0 };
      return { items: items.map((alert) => viewAlert(alert, byId.get(alert.listingId), reader)), nextCursor };
    }),
});

function cursorOf({ position, id }: Alert): string {
  return `${position}-${id}`;
}

function readCursor(cursor: string): KeyValue[] {
  const [, position, id] = /^(\d{1,16})-(\w+)$/.exec(cursor) ?? [];
  if (!id) throw new Refusal("invalid", "cursor must be the nextCursor of an earlier page.");
  return [Number(position), id];
}

function viewAlert(
  alert: Alert,
  listing: Listing | undefined,
  { channels, seenAt }: { channels: ChannelView[]; seenAt: number },
): z.infer<typeof alertSchema> {
  const createdAt = Math.floor(alert.position / 1000);
  const failures = reachedNoChannel(alert) ? Object.entries(alert.deliveries ?? {}) : [];
  return {
    ...alert,
    withdrawnFor: alert.withdrawnFor ?? null,
    undelivered: failures.map(([channelId, { detail: reason = "" }]) => ({
      channelId,
      channel: channels.find(({ id }) => id === channelId)?.name ?? "A removed channel",
      reason,
    })),
    createdAt: isoTime(createdAt),
    sentAt: isoTimeOrNull(alert.sentAt),
    seen: createdAt <= seenAt,
    title: listing?.title ?? null,
    currency: listing?.currency ?? null,
    url: listing?.url ?? null,
    imageUrl: listing?.imageUrl ?? null,
  };
}
