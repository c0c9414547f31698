import type { Message, MessageAlert } from "../../src/notify/message.ts";
import type { User } from "../../src/storage/records/accounts.ts";
import type { Listing } from "../../src/storage/records/listings.ts";

export const AWKWARD_TITLE = "<b>@everyone</b>\r\nBcc: other@example.org";
export const AWKWARD_TITLE_AS_TEXT = "<b>@everyone</b> Bcc: other@example.org";

export const shopper: User = {
  id: "shopper",
  email: "shopper@example.org",
  emailConfirmed: true,
  role: "user",
  createdAt: 0,
  digestSeconds: 0,
  timeZone: "Europe/Berlin",
  locale: "en-GB",
  revision: 0,
};

export const kettle = {
  id: "amazon.de:B0C1234567",
  url: "https://www.amazon.de/dp/B0C1234567",
  supported: true,
  currency: "EUR",
  title: "Steel kettle, 1.7 l",
  imageUrl: "https://images.example.org/kettle.jpg",
  gtin: null,
  createdAt: 0,
  revision: 0,
} satisfies Listing;

export function sampleAlert(changes: Partial<MessageAlert> = {}): MessageAlert {
  return {
    id: "alert1",
    watchId: "watch1",
    kind: "under",
    listingId: kettle.id,
    series: "new",
    title: kettle.title,
    imageUrl: kettle.imageUrl,
    url: kettle.url,
    currency: kettle.currency,
    priceMinor: 8900,
    previousMinor: 10_000,
    targetMinor: 9000,
    low90Minor: 9200,
    checkedAt: Date.parse("2026-07-01T10:15:00Z"),
    ...changes,
  };
}

export function alertMessage(changes: Partial<MessageAlert> = {}): Message {
  return { type: "alerts", id: "message1", user: shopper, alerts: [sampleAlert(changes)] };
}

export function digestMessage(count: number, changes: Partial<MessageAlert> = {}): Message {
  const alerts = Array.from({ length: count }, (_, index) => sampleAlert({ ...changes, id: `alert${index}` }));
  return { type: "alerts", id: "digest1", user: shopper, alerts };
}

export function noticeMessage(title = "A listing cannot be checked"): Message {
  return { type: "notice", id: "notice1", user: shopper, title, text: `${title}: the page is gone.` };
}
