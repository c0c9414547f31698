// On a shop with no rule, the user can show which price is the right one.
import { readPage } from "@lowtide/extractors";
import type { Runtime } from "webextension-polyfill";
import type { Snapshot } from "../page/snapshot.ts";
import { load, save } from "../store.ts";
import { listingAt } from "./places.ts";
import { pointedPrice } from "./pointed-price.ts";
import { inject } from "./scripts.ts";
import { openAccount } from "./server.ts";

export function startPointing({ tabId }: { tabId: number }): Promise<void> {
  return inject(tabId, "pointer");
}

/** The server reads the listing from then on, so it has to find the same price on the page that it is shown. */
export async function point(
  { url, html, texts }: Snapshot & { texts: string[] },
  { tab }: Runtime.MessageSender,
): Promise<void> {
  const listing = (await listingAt(url))?.listing;
  const pointed = pointedPrice(readPage({ html, url, explain: true }).candidates ?? [], texts);
  if (!listing || !pointed) throw new Error("Lowtide sees no single price there. Click the amount itself.");

  const account = await openAccount();
  const { id } = await account.listings.add.mutate({ url: listing.url });
  const { candidates, problem } = await account.prices.inspect.mutate({ id });
  const alike = candidates.filter(
    ({ price, currency }) =>
      price === pointed.price && (currency ?? pointed.currency) === (pointed.currency ?? currency),
  );
  const served = alike.find(({ pick }) => pick.place === pointed.pick.place) ?? alike[0];
  if (!served) throw new Error(`Your server does not find that price on the page. ${problem ?? ""}`.trim());
  await account.prices.pick.mutate({ id, pick: served.pick, currency: pointed.currency ?? undefined });
  await save({ picks: { ...(await load("picks")).picks, [listing.id]: pointed.pick } });
  await inject(tab?.id, "panel");
}
