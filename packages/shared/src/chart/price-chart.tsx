// The extension draws this in a shadow root, so it uses no style sheet and no component library.
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { HOUR } from "../durations.ts";
import type { Span } from "../steps.ts";
import { Cursor } from "./cursor.tsx";
import { FOOTER_HEIGHT, Footer } from "./footer.tsx";
import { COLOURS } from "./look.ts";
import { Plot } from "./plot.tsx";
import { type AlertMark, type ChartLine, composeScene, toTracks } from "./scene.ts";
import { fitSpan } from "./zoom.ts";

export type { AlertMark, ChartLine };

const NARROWEST = 120;
/** A history of a few seconds would get an axis of seconds. */
const SHORTEST_WHOLE = HOUR;

export interface PriceChartProperties {
  /** All in `currency`. The first line's gaps are shaded. Keep the array's identity while it does not change. */
  lines: readonly ChartLine[];
  currency: string;
  /** Unix ms. The last price is drawn up to here. */
  now: number;
  /** Unix ms. The chart starts here, or at the first point if that is later. */
  from?: number;
  targetMinor?: number | null;
  alerts?: readonly AlertMark[];
  locale?: string;
  /** In pixels, with the legend. */
  height?: number;
}

export function PriceChart({
  lines,
  now,
  from = 0,
  alerts = [],
  height = 320,
  ...rest
}: PriceChartProperties): ReactNode {
  const [width, setWidth] = useState(0);
  const [zoom, setZoom] = useState<Span>();
  const tracks = useMemo(() => toTracks(lines), [lines]);
  const measure = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // This device's clock may be behind the server's.
  const to = Math.max(now, ...tracks.map(({ steps }) => steps.at(-1)?.at ?? now));
  const firstAt = Math.min(to, ...tracks.map(({ steps }) => steps[0]?.at ?? to));
  const whole = { from: Math.min(Math.max(from, firstAt), to - SHORTEST_WHOLE), to };
  const view = zoom ? fitSpan(zoom, whole) : whole;
  const scene =
    width >= NARROWEST && composeScene({ ...rest, tracks, alerts, view, width, height: height - FOOTER_HEIGHT });
  const zoomTo = (span: Span): void =>
    setZoom(span.to - span.from < whole.to - whole.from ? fitSpan(span, whole) : undefined);

  return (
    <div ref={measure} style={{ position: "relative", minHeight: height, fontSize: 13, color: COLOURS.text }}>
      {scene && (
        <>
          <div aria-hidden="true" style={{ contain: "inline-size", pointerEvents: "none" }}>
            <Plot scene={scene} />
          </div>
          <Cursor scene={scene} onZoom={zoomTo} />
          <Footer scene={scene} whole={whole} onZoom={zoomTo} />
        </>
      )}
    </div>
  );
}
