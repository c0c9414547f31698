import { siteOf } from "@lowtide/shared";
import { type CSSProperties, type ReactNode, useLayoutEffect, useState } from "react";
import { ask } from "../ask.ts";
import { ProductCard } from "../product/product-card.tsx";
import { usePrivateLines } from "../product/use-private-lines.ts";
import { Logo } from "../ui/logo.tsx";
import { useFollowedPage } from "./follow-page.ts";
import { useSpot } from "./use-spot.ts";

const OPEN_SIZE = { width: 372, height: 372 };
const COLLAPSED_SIZE = { width: 140, height: 36 };
const HIDDEN: CSSProperties = { visibility: "hidden" };

export function Panel({ host, onClose }: { host: Element; onClose(): void }): ReactNode {
  const { place, isReady, anchor, status, sighting } = useFollowedPage();
  const [choice, setChoice] = useState<boolean>();
  const collapsed = choice ?? place?.collapsed ?? false;
  const spot = useSpot(host, anchor, collapsed ? COLLAPSED_SIZE : OPEN_SIZE);
  const privateLines = usePrivateLines(sighting);
  // The last element, so that the shop's own come first for the keyboard; and again if the shop redraws its document.
  useLayoutEffect(() => {
    if (
      isReady &&
      (!host.isConnected || document.body.compareDocumentPosition(host) & Node.DOCUMENT_POSITION_PRECEDING)
    ) {
      document.documentElement.append(host);
    }
  });
  if (!place || status === "blocked" || status === "not_product") return null;

  const listing = sighting?.listing ?? place.listing;
  const site = siteOf(listing.id);
  // With no anchor on the page it goes in a corner, once the page has proved to be a product's.
  const frame = { style: spot ?? (status ? undefined : HIDDEN), "data-corner": !spot || undefined };
  const collapse = (next: boolean): void => {
    setChoice(next);
    ask("setCollapsed", { collapsed: next });
  };
  if (collapsed) {
    return (
      <button type="button" className="lowtide panel chip" {...frame} onClick={() => collapse(false)}>
        <Logo /> Price history
      </button>
    );
  }
  const actions = listing.supported ? (
    <>
      <IconButton name="Collapse" path="M3 8h10" onClick={() => collapse(true)} />
      <IconButton
        name={`Turn off on ${site}`}
        path="M8 2v6M4.6 4.2a5.2 5.2 0 1 0 6.8 0"
        onClick={() => ask("setSiteOff", { site, off: true }).then(onClose)}
      />
    </>
  ) : (
    <IconButton name="Close" path="M4 4l8 8M12 4l-8 8" onClick={onClose} />
  );
  return (
    <section className="lowtide panel" aria-label="Lowtide price history" lang="en" {...frame}>
      <ProductCard key={listing.id} {...{ listing, sighting, privateLines, actions }} />
    </section>
  );
}

function IconButton({ name, path, onClick }: { name: string; path: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="icon" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
