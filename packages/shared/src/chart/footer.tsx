import type { CSSProperties, ReactNode } from "react";
import type { Span } from "../steps.ts";
import { GAP_NAMES } from "../words.ts";
import { COLOURS, GAP_COLOURS, IMPORTED_DASHES } from "./look.ts";
import type { Scene } from "./scene.ts";
import { SHORTEST_VIEW, scaleSpan, shiftSpan } from "./zoom.ts";

export const FOOTER_HEIGHT = 38;

const ROW: CSSProperties = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "4px 14px" };
const BUTTON: CSSProperties = {
  minWidth: 32,
  height: 32,
  padding: "0 8px",
  border: `1px solid ${COLOURS.grid}`,
  borderRadius: 8,
  background: "none",
  color: COLOURS.text,
  font: "inherit",
  cursor: "pointer",
};

interface FooterProperties {
  scene: Scene;
  whole: Span;
  onZoom(span: Span): void;
}

/** The legend, and zoom for those with no mouse to drag. */
export function Footer({ scene: { tracks, gaps, alerts, view }, whole, onZoom }: FooterProperties): ReactNode {
  const length = view.to - view.from;
  const zoomed = length < whole.to - whole.from;
  const controls = [
    { name: "Show all", sign: "Show all", span: whole, hidden: !zoomed },
    { name: "Earlier", sign: "‹", span: shiftSpan(view, -0.5), hidden: !zoomed, spent: view.from <= whole.from },
    { name: "Later", sign: "›", span: shiftSpan(view, 0.5), hidden: !zoomed, spent: view.to >= whole.to },
    { name: "Zoom out", sign: "−", span: scaleSpan(view, 2), spent: !zoomed },
    { name: "Zoom in", sign: "+", span: scaleSpan(view, 0.5), spent: length <= SHORTEST_VIEW },
  ];
  return (
    <div style={{ ...ROW, minHeight: FOOTER_HEIGHT, color: COLOURS.muted }}>
      {tracks.map(({ label, colour, imported }) => (
        <Key key={label} label={label}>
          <path d="M0,6h16" stroke={colour} strokeWidth={2} strokeDasharray={imported ? IMPORTED_DASHES : undefined} />
        </Key>
      ))}
      {alerts.length > 0 && (
        <Key label="Alert">
          <path d="M8,0l6,6l-6,6l-6,-6z" fill={COLOURS.target} />
        </Key>
      )}
      {[...new Set(gaps.map(({ gap }) => gap))].map((gap) => (
        <Key key={gap} label={GAP_NAMES[gap]}>
          <rect width={16} height={12} rx={2} fill={GAP_COLOURS[gap]} />
        </Key>
      ))}
      <span style={{ ...ROW, gap: 4, marginLeft: "auto" }}>
        {controls
          .filter(({ hidden }) => !hidden)
          .map(({ name, sign, span, spent }) => (
            <button
              key={name}
              type="button"
              aria-label={name}
              aria-disabled={spent}
              title={name}
              style={{ ...BUTTON, opacity: spent ? 0.4 : 1 }}
              onClick={() => onZoom(span)}
            >
              {sign}
            </button>
          ))}
      </span>
    </div>
  );
}

function Key({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <span style={{ ...ROW, gap: 6 }}>
      <svg width={16} height={12} aria-hidden="true">
        {children}
      </svg>
      {label}
    </span>
  );
}
