// recharts' own tooltip snaps to the nearest point. A step's price is that of the point before, however far back.
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { indexInForce, type Span, type Step } from "../steps.ts";
import { GAP_NAMES } from "../words.ts";
import { COLOURS } from "./look.ts";
import type { Scene } from "./scene.ts";

const SHORTEST_DRAG = 8;
const ALERT_REACH = 8;

const TOOLTIP: CSSProperties = {
  position: "absolute",
  top: 0,
  zIndex: 1,
  width: "max-content",
  maxWidth: 190,
  padding: "6px 10px",
  borderRadius: 8,
  border: `1px solid ${COLOURS.grid}`,
  background: COLOURS.surface,
  boxShadow: "0 2px 10px rgba(0, 0, 0, 0.14)",
  pointerEvents: "none",
};

/** Reads the chart under a pointer, a finger or the arrow keys. Dragging with a mouse zooms. */
export function Cursor({ scene, onZoom }: { scene: Scene; onZoom(span: Span): void }): ReactNode {
  const { view, plot, locale } = scene;
  const [cursorAt, setCursorAt] = useState<number>();
  const [dragFrom, setDragFrom] = useState<number>();
  const inView = (time: number): number => Math.min(view.to, Math.max(view.from, time));
  const time = inView(cursorAt ?? view.to);
  const offset = (at: number): number => scene.x(at) - plot.left;
  const readings = readingsAt(scene, time);
  const when = new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

  function timeUnder(event: PointerEvent): number {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    return inView(Math.round(view.from + ((event.clientX - left) / width) * (view.to - view.from)));
  }

  function press(event: PointerEvent): void {
    setCursorAt(timeUnder(event));
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDragFrom(timeUnder(event));
  }

  function release(): void {
    setDragFrom(undefined);
    if (dragFrom === undefined || Math.abs(offset(time) - offset(dragFrom)) < SHORTEST_DRAG) return;
    onZoom({ from: Math.min(dragFrom, time), to: Math.max(dragFrom, time) });
  }

  function stepByKey(event: KeyboardEvent): void {
    const steps = scene.tracks[0]?.steps ?? [];
    const next = {
      ArrowLeft: steps[indexInForce(steps, time - 1)]?.at ?? view.from,
      ArrowRight: steps[indexInForce(steps, time) + 1]?.at ?? view.to,
      Home: view.from,
      End: view.to,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    setCursorAt(next);
  }

  const [start, end] = [offset(dragFrom ?? time), offset(time)];
  const band = {
    left: Math.min(start, end),
    width: Math.max(1, Math.abs(end - start)),
    opacity: start === end ? 0.6 : 0.2,
  };
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Price history"
      aria-valuemin={view.from}
      aria-valuemax={view.to}
      aria-valuenow={time}
      aria-valuetext={`${when}. ${readings.map(({ label, text }) => `${label}: ${text}`).join(". ")}`}
      style={{ position: "absolute", ...plot, cursor: "crosshair", touchAction: "pan-y", userSelect: "none" }}
      onPointerDown={press}
      onPointerMove={(event) => setCursorAt(timeUnder(event))}
      onPointerUp={release}
      onPointerLeave={(event) => event.pointerType === "mouse" && setCursorAt(undefined)}
      onKeyDown={stepByKey}
      onBlur={() => setCursorAt(undefined)}
    >
      {cursorAt !== undefined && (
        <>
          <div style={{ position: "absolute", top: 0, bottom: 0, background: COLOURS.muted, ...band }} />
          <div style={{ ...TOOLTIP, ...(end > plot.width / 2 ? { right: plot.width - end + 8 } : { left: end + 8 }) }}>
            <div style={{ color: COLOURS.muted }}>{when}</div>
            {readings.map(({ label, text, colour }) => (
              <div key={label}>
                <span style={{ color: colour }}>●</span> {label} <strong>{text}</strong>
              </div>
            ))}
          </div>
        </>
      )}
    </div>
  );
}

function readingsAt(
  { tracks, alerts, x, money }: Scene,
  time: number,
): { label: string; text: string; colour: string }[] {
  const describe = ({ priceMinor, gap, reason }: Step): string =>
    priceMinor === null ? (reason ?? GAP_NAMES[gap ?? "unchecked"]) : money(priceMinor);
  const readings = tracks.flatMap(({ label, colour, steps, until }) => {
    const step = steps[indexInForce(steps, time)];
    return step && time <= until ? { label, colour, text: describe(step) } : [];
  });
  const alert = alerts.find(({ at }) => Math.abs(x(at) - x(time)) <= ALERT_REACH);
  return alert ? [...readings, { label: "Alert", colour: COLOURS.target, text: money(alert.priceMinor) }] : readings;
}
