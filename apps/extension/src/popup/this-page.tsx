import { siteOf } from "@lowtide/shared";
import { type ReactNode, useState } from "react";
import browser, { type Tabs } from "webextension-polyfill";
import { type Answer, ask } from "../ask.ts";
import type { Imported } from "../background/wish-list.ts";
import { ProductCard } from "../product/product-card.tsx";
import { usePrivateLines } from "../product/use-private-lines.ts";
import { useAction } from "../ui/use-action.tsx";
import { Prompt } from "./prompt.tsx";

interface ThisPageProperties {
  page: Answer<"readTab">;
  tab: Tabs.Tab;
  offSites: string[];
  isPaired: boolean;
}

export function ThisPage({ page, tab, offSites, isPaired }: ThisPageProperties): ReactNode {
  const { id: tabId = browser.tabs.TAB_ID_NONE, incognito } = tab;
  const sighting = page.status === "ok" ? page.sighting : undefined;
  // On a supported site the panel notes what is seen, and knows when a page's data is out of date.
  const privateLines = usePrivateLines(incognito || sighting?.listing.supported ? undefined : sighting);
  const point = (): Promise<void> => ask("startPointing", { tabId }).then(() => window.close());

  if (page.status === "closed") return <Prompt>Open a product’s page, on any shop, and click here again.</Prompt>;
  if (page.status === "wish_list") {
    return isPaired ? <WishList tabId={tabId} /> : <Prompt action="Pair">Pair to import this wish list.</Prompt>;
  }
  if (!sighting) {
    return (
      <Prompt action={isPaired && "Point at the price"} onAction={point}>
        No product’s price was found on this page.
      </Prompt>
    );
  }
  const { listing, title, unsure } = sighting;
  const site = siteOf(listing.id);
  return (
    <>
      <ProductCard {...{ listing, sighting, privateLines }} title={title ?? site} />
      {!listing.supported && isPaired && (
        <div className="row">
          <p className="muted grow">{unsure ? "Lowtide is not sure of this price." : "Is this the wrong price?"}</p>
          <button type="button" onClick={point}>
            Point at the price
          </button>
        </div>
      )}
      {offSites.includes(site) && (
        <button
          type="button"
          onClick={() => ask("setSiteOff", { site, off: false }).then(() => browser.tabs.reload(tabId))}
        >
          Show the panel on {site} again
        </button>
      )}
    </>
  );
}

function WishList({ tabId }: { tabId: number }): ReactNode {
  const [imported, setImported] = useState<Imported>();
  const { isBusy, failure, run } = useAction();
  if (imported) return <Prompt>{describeImport(imported)}</Prompt>;
  return (
    <>
      <Prompt
        action={isBusy ? "Reading the list…" : "Import this wish list"}
        disabled={isBusy}
        onAction={() => run(() => ask("importWishList", { tabId }).then(setImported))}
      >
        Watch every product on this wish list, under your default rule.
      </Prompt>
      {failure}
    </>
  );
}

function describeImport({ added, existed, skipped, refusals, complete }: Imported): string {
  return [
    `New watches: ${added}.`,
    existed > 0 && `Watched already: ${existed}.`,
    skipped > 0 && `Not products: ${skipped}.`,
    refusals.length > 0 && `Refused: ${refusals.length}. ${refusals[0]}`,
    !complete && "The list’s end was not reached. Scroll down to it, and import again.",
  ]
    .filter(Boolean)
    .join(" ");
}
