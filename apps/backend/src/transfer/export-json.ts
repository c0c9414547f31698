// All of a user's data but their secrets, written a page at a time.
import type * as z from "zod";
import { listGroups } from "../groups/manage-groups.ts";
import { viewChannel } from "../notify/channels/channel-view.ts";
import type { Context } from "../runtime/context.ts";
import { isoTime, isoTimeOrNull } from "../runtime/fields.ts";
import { rangePages, wholeRange } from "../storage/access.ts";
import type { User } from "../storage/records/accounts.ts";
import type { Alert } from "../storage/records/alerts.ts";
import type { PrivateYear } from "../storage/records/reports.ts";
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  type exportedAlerts,
  type exportedGroup,
  type exportedHistory,
  type exportedNotice,
} from "./export-format.ts";
import { exportedWatches } from "./export-watches.ts";

type Pages<Schema> = AsyncGenerator<z.input<Schema>[]>;

export async function* exportJson(context: Context, user: User): AsyncGenerator<string> {
  const { id: userId, email, digestSeconds, timeZone } = user;
  const { locale = null, quietHours = null, summary = null, dailyCap = null, defaultRule = null } = user;
  const channels = await wholeRange(context.storage.tables.channels, { userId }, { sortKey: ({ id }) => [id] });
  const head = {
    ...{ format: EXPORT_FORMAT, version: EXPORT_VERSION, exportedAt: isoTime(context.now()), email },
    settings: { digestSeconds, timeZone, locale, quietHours, summary, dailyCap, defaultRule },
    inboxSeenAt: isoTimeOrNull(user.inboxSeenAt) ?? undefined,
    channels: channels.map(viewChannel).map(({ id, type, name }) => ({ id, type, name })),
  };
  yield JSON.stringify(head).slice(0, -1);
  const lists = { watches: exportedWatches, groups, history, alerts, notices };
  for (const [name, pages] of Object.entries(lists)) {
    let separator = "\n";
    yield `,\n"${name}":[`;
    for await (const page of pages(context, userId)) {
      if (page.length === 0) continue;
      yield separator + page.map((item) => JSON.stringify(item)).join(",\n");
      separator = ",\n";
    }
    yield "]";
  }
  yield "}\n";
}

async function urlsOf({ storage }: Context, listingIds: string[]): Promise<(listingId: string) => string> {
  const found = await storage.tables.listings.getMany([...new Set(listingIds)].map((id) => ({ id })));
  const urls = new Map(found.map((listing) => [listing?.id, listing?.url]));
  return (listingId) => urls.get(listingId) ?? listingId;
}

async function* groups(context: Context, userId: string): Pages<typeof exportedGroup> {
  for (const { name, currency, listingIds } of await listGroups(context, userId)) {
    yield [{ name, currency, urls: listingIds.map(await urlsOf(context, listingIds)) }];
  }
}

async function* history(context: Context, userId: string): Pages<typeof exportedHistory> {
  const sortKey = ({ listingId, series, source, year }: PrivateYear) => [listingId, series, source, year];
  for await (const years of rangePages(context.storage.tables.privatePoints, { userId }, { sortKey, pageSize: 50 })) {
    const urlOf = await urlsOf(
      context,
      years.map(({ listingId }) => listingId),
    );
    const lines = Map.groupBy(years, ({ listingId, series, source, currency }) =>
      [listingId, series, source, currency].join(),
    );
    yield [...lines.values()].map((line) => {
      const { listingId, series, source, currency } = line[0] as PrivateYear;
      const points = line.flatMap((year) =>
        year.points.map(([at, value]): [string, typeof value] => [isoTime(at), value]),
      );
      return { url: urlOf(listingId), series, source, currency, points };
    });
  }
}

async function* alerts(context: Context, userId: string): Pages<typeof exportedAlerts> {
  const sortKey = ({ position, id }: Alert) => [position, id];
  for await (const page of rangePages(context.storage.tables.alerts, { userId }, { sortKey })) {
    const urlOf = await urlsOf(
      context,
      page.map(({ listingId }) => listingId),
    );
    yield [...Map.groupBy(page, ({ listingId }) => listingId)].map(([listingId, ofListing]) => ({
      url: urlOf(listingId),
      alerts: ofListing.map((alert) => {
        const { id, watchId, epoch, position, series, status, withdrawnFor } = alert;
        const { priceMinor, previousMinor, targetMinor, toldMinor } = alert;
        const prices = { priceMinor, previousMinor, targetMinor, toldMinor };
        const sentAt = isoTimeOrNull(alert.sentAt) ?? undefined;
        return { id, watchId, epoch, position, series, ...prices, status, withdrawnFor, sentAt };
      }),
    }));
  }
}

async function* notices({ storage }: Context, userId: string): Pages<typeof exportedNotice> {
  for await (const page of rangePages(storage.tables.notices, { userId }, { sortKey: ({ id }) => [id] })) {
    yield page.map(({ id, title, text, createdAt, expiresAt }) => {
      return { id, title, text, createdAt: isoTime(createdAt), expiresAt: isoTime(expiresAt) };
    });
  }
}
