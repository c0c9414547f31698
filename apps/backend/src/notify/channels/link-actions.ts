// What each signed link asks, and what it does when the question is answered.
import { DAY, formatMoney, minorToDecimal, parseTypedAmount, percentBelow } from "@lowtide/shared";
import type { Context } from "../../runtime/context.ts";
import { Refusal } from "../../runtime/refusal.ts";
import type { ChannelOf } from "../../storage/records/channels.ts";
import type { Watch } from "../../storage/records/watches.ts";
import { editWatch, getWatch } from "../../watches/manage-watches.ts";
import { productName } from "../wording/describe-message.ts";
import type { LinkPage } from "../wording/write-page.ts";
import { confirmAddress } from "./confirm-address.ts";
import { findChannel, turnChannelOff } from "./manage-channels.ts";
import { type LinkAction, type LinkGrant, readLinkToken } from "./signed-links.ts";

const SNOOZES = [
  { label: "1 day", value: "1" },
  { label: "1 week", value: "7" },
  { label: "30 days", value: "30" },
];
const SUGGESTED_CUT_PERCENT = 5;

/** Opening a link changes nothing, since mail scanners open them all. Only `act` does. */
export interface OpenedLink {
  page: LinkPage;
  act(answer: string): Promise<LinkPage>;
}

type Opener = (context: Context, key: Omit<LinkGrant, "action">) => Promise<OpenedLink>;

const OPENERS: Record<LinkAction, Opener> = {
  async snooze(context, key) {
    const { watch, product } = await watched(context, key);
    // A snooze ends by resuming the watch, which its user has not asked for.
    if (watch.paused && !watch.snoozedUntil) return settled("This watch is paused already", product);
    return {
      page: { title: "Snooze this watch?", text: product, choices: SNOOZES },
      async act(answer) {
        const snooze = SNOOZES.find(({ value }) => value === (answer || "7"));
        if (!snooze) throw new Refusal("invalid", "A snooze lasts 1, 7 or 30 days.");
        await editWatch(context, key, { snoozedUntil: context.now() + Number(snooze.value) * DAY });
        return { title: `Snoozed for ${snooze.label}`, text: product };
      },
    };
  },

  async lower(context, key) {
    const { watch, product, currency } = await watched(context, key);
    const { targetMinor } = watch;
    if (targetMinor === undefined || !currency) return settled("This watch has no target price", product);
    const [latest] = await context.storage.latest.get([watch.listingId]);
    const from = Math.min(targetMinor, latest?.series[watch.series]?.priceMinor ?? targetMinor);
    const target = formatMoney(targetMinor, currency, "en");
    const asking = (value: string, error?: string): LinkPage => ({
      title: `Lower the target from ${target}?`,
      text: product,
      field: { label: `New target in ${currency}`, value, error },
      choices: [{ label: "Set the target" }],
    });
    return {
      page: asking(minorToDecimal(percentBelow(from, SUGGESTED_CUT_PERCENT), currency)),
      async act(answer) {
        const amount = parseTypedAmount(answer, currency);
        if (!amount.ok) return asking(answer, amount.message);
        if (amount.minor > targetMinor) return asking(answer, `That is over ${target}. Sign in to raise a target.`);
        await editWatch(context, key, { targetMinor: amount.minor });
        return { title: `Your target is now ${formatMoney(amount.minor, currency, "en")}`, text: product };
      },
    };
  },

  async bought(context, key) {
    const { watch, product } = await watched(context, key);
    if (watch.boughtAt) return settled("Marked as bought", product);
    return {
      page: { title: "Did you buy this?", text: product, choices: [{ label: "Yes, stop its alerts" }] },
      async act() {
        await editWatch(context, key, { bought: true });
        return { title: "Marked as bought", text: product };
      },
    };
  },

  async confirm(context, key) {
    const channel = await emailChannel(context, key);
    const done = { title: "Address confirmed", text: `Price alerts now go to ${channel.address}.` };
    if (channel.status === "on") return settled(done.title, done.text);
    if (channel.status === "off") return settled("This address is turned off", "Its account can turn it on again.");
    return {
      page: { title: "Send price alerts to this address?", text: channel.address, choices: [{ label: "Confirm" }] },
      act: () => confirmAddress(context, channel).then(() => done),
    };
  },

  async unsubscribe(context, key) {
    const channel = await context.storage.tables.channels.get(key);
    const done = { title: "Unsubscribed", text: "Lowtide sends no more alerts to this address." };
    if (channel?.type !== "email") return settled(done.title, done.text);
    return {
      page: { title: "Stop all alerts to this address?", text: channel.address, choices: [{ label: "Unsubscribe" }] },
      act: () => turnChannelOff(context, channel, "The address was unsubscribed.").then(() => done),
    };
  },
};

export async function openLink(context: Context, token: string): Promise<OpenedLink> {
  const { action, ...key } = await readLinkToken(context, token);
  return OPENERS[action](context, key);
}

function settled(title: string, text: string): OpenedLink {
  return { page: { title, text }, act: async () => ({ title, text }) };
}

async function watched(
  context: Context,
  key: Omit<LinkGrant, "action">,
): Promise<{ watch: Watch; product: string; currency?: string | null }> {
  const watch = await getWatch(context, key);
  const listing = await context.storage.tables.listings.get({ id: watch.listingId });
  return { watch, product: productName(listing?.title ?? null, watch.listingId), currency: listing?.currency };
}

async function emailChannel(context: Context, { userId, id }: Omit<LinkGrant, "action">): Promise<ChannelOf<"email">> {
  const channel = await findChannel(context, userId, id);
  if (channel.type !== "email") throw new Refusal("invalid", "This link is for an email channel.");
  return channel;
}
