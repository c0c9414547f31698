import type { Context } from "../../runtime/context.ts";
import type { Alert, Delivery } from "../../storage/records/alerts.ts";

const ROWS_READ = 1000;
const MOST_ENTRIES = 100;

/** How one channel took one message. */
export interface DeliveryEntry {
  channelId: string;
  messageId: string;
  kind: "alert" | "digest" | "notice";
  /** The product's, or the notice's. */
  title: string;
  status: Delivery["status"];
  attempts: number;
  at: string;
  retryAt: string | null;
  detail: string | null;
}

interface Sent {
  messageId: string;
  kind: DeliveryEntry["kind"];
  title: string;
  deliveries?: Record<string, Delivery>;
}

/** The user's latest deliveries, newest first. */
export async function deliveryLog({ storage }: Context, userId: string, channelId?: string): Promise<DeliveryEntry[]> {
  const [alerts, notices] = await Promise.all([
    storage.tables.alerts.range({ userId }, { descending: true, limit: ROWS_READ }),
    storage.tables.notices.range({ userId }, { descending: true, limit: ROWS_READ }),
  ]);
  const messages: Sent[] = [
    ...alertMessages(alerts),
    ...notices.map(({ id, title, deliveries }): Sent => ({ messageId: id, kind: "notice", title, deliveries })),
  ];
  const entries = messages
    .flatMap(({ deliveries = {}, ...message }) =>
      Object.entries(deliveries).map(([id, delivery]) => ({ ...message, channelId: id, ...delivery })),
    )
    .filter((entry) => channelId === undefined || entry.channelId === channelId)
    .sort((first, second) => second.at - first.at)
    .slice(0, MOST_ENTRIES);
  const listingIds = new Set(entries.filter((entry) => entry.kind === "alert").map((entry) => entry.title));
  const listings = await storage.tables.listings.getMany([...listingIds].map((id) => ({ id })));
  const titles = new Map(listings.map((listing) => [listing?.id, listing?.title]));
  return entries.map(({ at, retryAt, detail = null, ...entry }) => ({
    ...entry,
    title: titles.get(entry.title) ?? entry.title,
    at: new Date(at).toISOString(),
    retryAt: retryAt === undefined ? null : new Date(retryAt).toISOString(),
    detail,
  }));
}

/** A digest's members make one message. A single alert is titled with its listing's id, until the listing is read. */
function alertMessages(alerts: Alert[]): Sent[] {
  const tried = alerts.filter((alert) => alert.deliveries);
  return [...Map.groupBy(tried, (alert) => alert.message?.id ?? alert.id)].map(([messageId, members]) => {
    const only = members.length === 1 ? members[0] : undefined;
    return {
      messageId,
      kind: only ? "alert" : "digest",
      title: only?.listingId ?? "Several price alerts",
      deliveries: Object.assign({}, ...members.map((member) => member.deliveries)),
    };
  });
}
