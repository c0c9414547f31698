import { useLayoutEffect, useState } from "react";
import { type Box, bestSpot } from "./best-spot.ts";
import { measureRoom } from "./measure-room.ts";

const LOOK_EVERY = 400;

type Spot = Omit<Box, "height">;

/** Where the panel lies. It moves when the page's layout does, but not on scrolling, nor from under the pointer. */
export function useSpot(
  host: Element,
  anchor: Element | undefined,
  size: Pick<Box, "width" | "height">,
): Spot | undefined {
  const [spot, setSpot] = useState<Spot>();
  useLayoutEffect(() => {
    if (!anchor) return setSpot(undefined);
    const place = (): void => {
      const room = measureRoom(anchor);
      const { left, top, width } = bestSpot(room, { ...size, width: Math.min(size.width, room.bounds.width) });
      setSpot({ left, top, width });
    };
    const look = (): { scrolled: number; layout: string } => {
      const { left, top } = anchor.getBoundingClientRect();
      return { scrolled: scrollY, layout: [left, top, innerWidth, document.readyState].join() };
    };
    place();
    let before = look();
    const timer = setInterval(() => {
      if (document.hidden || !anchor.isConnected || host.matches(":hover")) return;
      const now = look();
      if (now.scrolled === before.scrolled && now.layout !== before.layout) place();
      before = now;
    }, LOOK_EVERY);
    return () => clearInterval(timer);
  }, [host, anchor, size]);
  return spot;
}
