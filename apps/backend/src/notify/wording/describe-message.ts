import { formatMoney, type Series, siteOf } from "@lowtide/shared";
import type { User } from "../../storage/records/accounts.ts";
import type { Message, MessageAlert } from "../message.ts";
import { oneLine, webAddress } from "./plain-text.ts";

const LONGEST_PRODUCT = 120;
const LONGEST_NOTICE = 700;
/** No message shows more alerts than this, so a digest of any size takes the same work to word. */
const MOST_SHOWN = 50;
const SERIES_WORDS: Record<Series, string> = { new: "", used: " used", member: " for members" };

export interface AlertWords {
  alert: MessageAlert;
  product: string;
  shop: string;
  /** "€89.00 at amazon.de". It leads, as a lock screen cuts the end of a line. */
  offer: string;
  /** Whole sentences. */
  facts: string[];
  url: string;
  image?: string;
}

/** A message in words, before any channel's markup and limits. */
export type MessageWords = { title: string; url: string } & (
  | { type: "notice"; text: string }
  | { type: "alerts"; shown: AlertWords[]; total: number }
);

export function describeMessage(message: Message, publicUrl: string): MessageWords {
  const inbox = `${publicUrl}/inbox`;
  if (message.type === "notice") {
    const title = oneLine(message.title, 2 * LONGEST_PRODUCT);
    return { type: "notice", title, text: oneLine(message.text, LONGEST_NOTICE), url: inbox };
  }
  const total = message.alerts.length;
  const describe = alertDescriber(message.user, inbox);
  const shown = message.alerts
    .toSorted((first, second) => dropOf(second) - dropOf(first))
    .slice(0, MOST_SHOWN)
    .map(describe);
  const only = total === 1 ? shown[0] : undefined;
  const title = only ? headline(only) : `${formatCount(total)} price alerts`;
  return { type: "alerts", title, url: only?.url ?? inbox, shown, total };
}

export function productName(title: string | null, listingId: string): string {
  return oneLine(title ?? "", LONGEST_PRODUCT) || oneLine(listingId, LONGEST_PRODUCT);
}

export function headline({ offer, product }: AlertWords): string {
  return `${offer}: ${product}`;
}

export function andMore(count: number): string {
  return `And ${formatCount(count)} more in your inbox`;
}

function formatCount(count: number): string {
  return count.toLocaleString("en");
}

function dropOf({ priceMinor, previousMinor }: MessageAlert): number {
  return previousMinor ? (previousMinor - priceMinor) / previousMinor : 0;
}

function alertDescriber({ locale = "en", timeZone }: User, inbox: string): (alert: MessageAlert) => AlertWords {
  const clock = new Intl.DateTimeFormat(locale, {
    timeZone,
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return (alert) => {
    const money = (minor: number): string => formatMoney(minor, alert.currency, locale);
    const shop = siteOf(alert.listingId);
    const lead = alert.kind === "restock" ? "Back in stock, " : "";
    return {
      alert,
      product: productName(alert.title, alert.listingId),
      shop,
      offer: `${lead}${money(alert.priceMinor)}${SERIES_WORDS[alert.series]} at ${shop}`,
      facts: [
        sincePrevious(alert, money),
        againstTarget(alert, money),
        againstLow(alert, money),
        `Checked ${clock.format(alert.checkedAt)}.`,
      ].filter((fact) => fact !== undefined),
      url: webAddress(alert.url) ?? inbox,
      image: webAddress(alert.imageUrl),
    };
  };
}

type Money = (minor: number) => string;

function sincePrevious({ priceMinor, previousMinor }: MessageAlert, money: Money): string | undefined {
  if (previousMinor === null || previousMinor === priceMinor) return undefined;
  // Rounded down, so that a drop is never overstated.
  const percent = Math.floor(((previousMinor - priceMinor) * 100) / previousMinor);
  return percent > 0 ? `Down ${percent}% from ${money(previousMinor)}.` : `Was ${money(previousMinor)}.`;
}

function againstTarget({ kind, targetMinor, priceMinor, low90Minor }: MessageAlert, money: Money): string | undefined {
  // A still lower price can have come and gone while the alert waited.
  if (kind === "lowest" && priceMinor > (low90Minor ?? priceMinor)) return "Under its earlier all-time low.";
  // The target of a `lowest` watch is the matcher's own, and would mean nothing to its user.
  if (kind === "lowest") return "A new all-time low.";
  return targetMinor === null ? undefined : `Your target is ${money(targetMinor)}.`;
}

function againstLow({ priceMinor, low90Minor }: MessageAlert, money: Money): string | undefined {
  if (low90Minor === null) return undefined;
  if (priceMinor === low90Minor) return "Equals the 90-day low.";
  const side = priceMinor < low90Minor ? "under" : "over";
  return `${money(Math.abs(priceMinor - low90Minor))} ${side} the 90-day low of ${money(low90Minor)}.`;
}
