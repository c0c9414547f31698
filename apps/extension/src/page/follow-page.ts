// Shops change the product, the variant and the price without a reload.
import { useEffect, useRef, useState } from "react";
import { ask } from "../ask.ts";
import type { Place } from "../background/places.ts";
import type { PageView, Sighting } from "../background/reading.ts";
import { useAnswer } from "../ui/use-answer.ts";
import { findAnchor } from "./measure-room.ts";
import { createSieve } from "./sieve.ts";
import { snapshot } from "./snapshot.ts";

const LOOK_EVERY = 300;

export interface FollowedPage {
  place: Place | null | undefined;
  isReady: boolean;
  anchor: Element | undefined;
  /** Absent until the page has been read at this address. */
  status?: PageView["status"];
  sighting?: Sighting;
}

export function useFollowedPage(): FollowedPage {
  const url = usePolled(() => location.href);
  const isReady = usePolled(() => document.readyState !== "loading");
  const { value: place } = useAnswer("locate", { url });
  const anchor = usePolled(() => (isReady ? findAnchor(place?.anchor ?? null) : undefined));
  const priceText = usePolled(() => anchor?.textContent);
  const linkId = place?.listing.id;
  const sieve = useRef(createSieve()).current;
  const [seen, setSeen] = useState<{ linkId: string; status: PageView["status"]; sighting?: Sighting }>();

  useEffect(() => {
    if (!isReady || !linkId) return undefined;
    let isCurrent = true;
    // The first reading waits for the chart to be drawn, and later ones for the shop to finish its changes.
    const timer = setTimeout(async () => {
      const view = await ask("read", snapshot()).catch(() => undefined);
      if (!isCurrent || !view) return;
      setSeen({
        linkId,
        status: view.status,
        sighting: view.status === "ok" ? sieve(linkId, view.sighting) : undefined,
      });
    }, LOOK_EVERY / 2);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isReady, linkId, priceText, sieve]);

  return { place, isReady, anchor, ...(seen?.linkId === linkId && seen) };
}

/** Draws again whenever the value has changed. */
function usePolled<Value>(look: () => Value): Value {
  const value = look();
  const [, redraw] = useState(0);
  useEffect(() => {
    const compare = (): void => {
      if (!document.hidden && look() !== value) redraw((count) => count + 1);
    };
    const timer = setInterval(compare, LOOK_EVERY);
    document.addEventListener("readystatechange", compare);
    return () => {
      clearInterval(timer);
      document.removeEventListener("readystatechange", compare);
    };
  });
  return value;
}
