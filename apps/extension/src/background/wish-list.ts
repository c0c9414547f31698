import { BUNDLED_RULES, findShop, readLink } from "@lowtide/extractors";
import { runInTab } from "./scripts.ts";
import { openAccount } from "./server.ts";
import { sync } from "./sync.ts";

export interface Imported {
  added: number;
  existed: number;
  /** Ideas, other shops' items and products that Amazon has removed. */
  skipped: number;
  /** False if the list's end was not reached. */
  complete: boolean;
  /** Why each refused product was refused. */
  refusals: string[];
}

const LINKS_A_CALL = 100;

export function isWishList(address: string): boolean {
  const url = new URL(address);
  return findShop(url, BUNDLED_RULES)?.rule.name === "amazon" && /\/wishlist\//.test(url.pathname);
}

/** Watches each product under the account's default rule. Only the products' links are sent. */
export async function importWishList({ tabId }: { tabId: number }): Promise<Imported> {
  const account = await openAccount();
  const { items, complete } = await runInTab(tabId, collectItems);
  if (items.length === 0) throw new Error("No items were found. If the list is shown as a grid, show it as a list.");
  const products = items.flatMap((item) => {
    const link = readLink(item);
    return link.kind === "listing" && link.listing.supported ? link.listing.url : [];
  });
  const links = [...new Set(products)];
  const imported: Imported = { added: 0, existed: 0, skipped: items.length - products.length, complete, refusals: [] };
  for (let from = 0; from < links.length; from += LINKS_A_CALL) {
    const { results } = await account.watches.addLinks.mutate({ links: links.slice(from, from + LINKS_A_CALL) });
    for (const result of results) {
      if (result.ok) imported[result.existed ? "existed" : "added"] += 1;
      else imported.refusals.push(result.message);
    }
  }
  await sync({ all: true });
  return imported;
}

/** Runs in the page. Amazon adds items as the list is scrolled, and marks its end. */
async function collectItems(): Promise<{ items: string[]; complete: boolean }> {
  const rows = (): Element[] => [...document.querySelectorAll(".g-item-sortable, #g-items > li[data-itemid]")];
  const hasEnded = (): boolean => document.querySelector("#endOfListMarker") !== null;
  const [start, end] = [scrollY, Date.now() + 120_000];
  for (let count = 0, grewAt = Date.now(); !hasEnded() && Date.now() < Math.min(end, grewAt + 5000);) {
    rows().at(-1)?.scrollIntoView();
    await new Promise((resolve) => setTimeout(resolve, 200));
    if (rows().length > count) grewAt = Date.now();
    count = rows().length;
  }
  scrollTo({ top: start });
  const linkOf = (row: Element): string =>
    (
      row.querySelector<HTMLAnchorElement>("a[id^=itemName_]") ??
      row.querySelector<HTMLAnchorElement>("a[href*='/dp/']")
    )?.href ?? "";
  return { items: rows().map(linkOf), complete: hasEnded() };
}
