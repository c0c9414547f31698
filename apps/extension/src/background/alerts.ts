import { formatMoney, MINUTE } from "@lowtide/shared";
import browser from "webextension-polyfill";
import { load, save, type UnseenAlert } from "../store.ts";
import { inTurn } from "./in-turn.ts";
import { type Account, openAccount } from "./server.ts";

const MOST_ALERTS = 50;
const MOST_NOTIFICATIONS = 3;
/** As for a push: an older alert may no longer be true, and only counts on the badge. */
const NEWS_FOR = 30 * MINUTE;
const MANY = "many";

/** An alert that is still pending is left out: it may be in quiet hours, or about to be withdrawn. A repeat is no news. */
export async function syncAlerts(account: Account): Promise<void> {
  const { items } = await account.alerts.list.query({ limit: MOST_ALERTS });
  const alerts = items.flatMap(
    ({ id, listingId, priceMinor, currency, title, url, status, createdAt, sentAt, seen, withdrawnFor }) =>
      seen || status === "pending" || withdrawnFor === "already_told"
        ? []
        : { id, listingId, priceMinor, currency, title, url, status, createdAt, sentAt },
  );
  const before = await load("alerts", "notifies");
  const known = new Set(before.alerts.map(({ id }) => id));
  const news = alerts.filter(
    ({ id, sentAt }) => !known.has(id) && sentAt && Date.now() - Date.parse(sentAt) < NEWS_FOR,
  );
  // Saved last, so that a background that is stopped in between shows them again. The same id replaces, and adds none.
  try {
    if (before.notifies) await announce(news);
  } finally {
    await save({ alerts });
  }
}

async function announce(news: UnseenAlert[]): Promise<void> {
  const iconUrl = browser.runtime.getURL(browser.runtime.getManifest().icons?.[128] ?? "");
  const show = (id: string, title: string, message: string): Promise<string> =>
    browser.notifications.create(id, { type: "basic", iconUrl, title, message });
  if (news.length > MOST_NOTIFICATIONS) {
    await show(MANY, `${news.length} prices reached your targets`, "Click to see them in Lowtide.");
    return;
  }
  for (const { id, priceMinor, currency, title, listingId } of news) {
    await show(id, currency ? `Now ${formatMoney(priceMinor, currency)}` : "Your target is met", title ?? listingId);
  }
}

export async function showBadge(): Promise<void> {
  const { length } = (await load("alerts")).alerts;
  await browser.action.setBadgeBackgroundColor({ color: "#237a36" });
  await browser.action.setBadgeText({ text: length === 0 ? "" : `${length}${length < MOST_ALERTS ? "" : "+"}` });
}

/** Opens the shop's page, or the inbox for anything but a single alert. */
export async function openAlert({ id }: { id: string }): Promise<void> {
  const { alerts, server } = await load("alerts", "server");
  const alert = alerts.find((unseen) => unseen.id === id);
  await browser.tabs.create({ url: alert?.url ?? `${server}/inbox` });
  await browser.notifications.clear(id);
  if (alert) await (await openAccount()).schedule.alertOpened.mutate({ listingId: alert.listingId });
}

/** Up to the newest that was shown, so that one that has come since stays unseen. */
export function markSeen(): Promise<void> {
  return inTurn(async () => {
    const [newest] = (await load("alerts")).alerts;
    if (newest) await (await openAccount()).inbox.markSeen.mutate({ until: newest.createdAt });
    await save({ alerts: [] });
    await showBadge();
  });
}
