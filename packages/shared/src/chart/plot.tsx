import type { ReactElement, ReactNode, SVGProps } from "react";
import { CartesianGrid, Line, LineChart, XAxis, YAxis, ZIndexLayer } from "recharts";
import { GAP_NAMES } from "../words.ts";
import type { Axis } from "./axes.ts";
import { COLOURS, GAP_COLOURS, IMPORTED_DASHES, TARGET_DASHES } from "./look.ts";
import { MARGIN, type Scene } from "./scene.ts";

const NARROWEST_NAMED_GAP = 84;
const OVER_THE_LINES = 1000;
const HALF_A_LABEL = 32;

// recharts would measure its own labels in the host page's body, which lays a shop's whole page out again for each.
function axisProperties(
  { domain, ticks, format }: Axis,
  place: (at: { x: number; y: number }) => SVGProps<SVGTextElement>,
) {
  const tick = ({
    x,
    y,
    payload,
  }: {
    x: number | string;
    y: number | string;
    payload: { value: number };
  }): ReactElement => (
    <text fill={COLOURS.muted} fontSize={12} {...place({ x: Number(x), y: Number(y) })}>
      {format(payload.value)}
    </text>
  );
  return { type: "number", domain, ticks, tick, interval: 0, tickLine: false, axisLine: false } as const;
}

export function Plot({ scene }: { scene: Scene }): ReactNode {
  const times = axisProperties(scene.times, ({ x, y }) => ({
    x: Math.min(x, scene.width - HALF_A_LABEL),
    y: y + 9,
    textAnchor: "middle",
  }));
  const prices = axisProperties(scene.prices, ({ x, y }) => ({ x, y: y + 4, textAnchor: "end" }));
  const margin = { top: MARGIN.top, right: MARGIN.right, bottom: 0, left: 0 };
  return (
    <LineChart width={scene.width} height={scene.height} margin={margin} accessibilityLayer={false}>
      <CartesianGrid vertical={false} stroke={COLOURS.grid} horizontalValues={scene.prices.ticks} />
      <XAxis {...times} dataKey="at" height={MARGIN.bottom} />
      <YAxis {...prices} width={scene.plot.left} />
      <Gaps scene={scene} />
      {scene.tracks.map(({ label, vertices, colour, imported }) => (
        <Line
          key={label}
          name={label}
          data={vertices}
          dataKey="priceMinor"
          stroke={colour}
          strokeWidth={vertices.length > scene.width ? 1 : 2}
          strokeLinecap="round"
          strokeLinejoin="round"
          strokeDasharray={imported ? IMPORTED_DASHES : undefined}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
      <ZIndexLayer zIndex={OVER_THE_LINES}>
        <Target scene={scene} />
        <Dots scene={scene} />
      </ZIndexLayer>
    </LineChart>
  );
}

// One path for each reason: a recharts element for each gap is too slow when there are hundreds.
function Gaps({ scene: { gaps, plot, x } }: { scene: Scene }): ReactNode {
  const boxes = gaps.map(({ from, to, gap }) => ({ gap, left: x(from), width: Math.max(1, x(to) - x(from)) }));
  return (
    <g>
      {[...Map.groupBy(boxes, (box) => box.gap)].map(([gap, ofReason]) => (
        <path
          key={gap}
          data-gap={gap}
          fill={GAP_COLOURS[gap]}
          d={ofReason.map(({ left, width }) => `M${left},${plot.top}h${width}v${plot.height}h${-width}z`).join("")}
        />
      ))}
      {boxes
        .filter((box) => box.width >= NARROWEST_NAMED_GAP)
        .map(({ gap, left, width }) => (
          <text
            key={left}
            x={left + width / 2}
            y={plot.top + 16}
            textAnchor="middle"
            fontSize={11}
            fill={COLOURS.muted}
          >
            {GAP_NAMES[gap]}
          </text>
        ))}
    </g>
  );
}

function Target({ scene: { targetMinor, prices, plot, y, money } }: { scene: Scene }): ReactNode {
  if (!targetMinor) return null;
  const [lowest, highest] = prices.domain;
  const beyond = (targetMinor < lowest && " ↓") || (targetMinor > highest && " ↑") || "";
  const level = y(Math.min(highest, Math.max(lowest, targetMinor)));
  return (
    <g fill={COLOURS.target}>
      {!beyond && (
        <path d={`M${plot.left},${level}h${plot.width}`} stroke={COLOURS.target} strokeDasharray={TARGET_DASHES} />
      )}
      <text
        x={plot.left + 6}
        y={level < plot.top + 18 ? level + 15 : level - 6}
        fontSize={12}
        fontWeight={600}
        stroke={COLOURS.surface}
        strokeWidth={3}
        paintOrder="stroke"
      >
        {`Target ${money(targetMinor)}${beyond}`}
      </text>
    </g>
  );
}

/** A dot ends each line, so that a price that was seen a moment ago shows too. */
function Dots({ scene: { tracks, alerts, x, y } }: { scene: Scene }): ReactNode {
  return (
    <g stroke={COLOURS.surface} strokeWidth={2}>
      {tracks.map(({ label, vertices, colour }) => {
        const end = vertices.at(-1);
        if (!end || end.priceMinor === null) return null;
        return <circle key={label} data-end={label} cx={x(end.at)} cy={y(end.priceMinor)} r={4.5} fill={colour} />;
      })}
      {alerts.map(({ at, priceMinor }) => (
        <path
          key={`${at} ${priceMinor}`}
          data-alert
          d={`M${x(at)},${y(priceMinor) - 8}l8,8l-8,8l-8,-8z`}
          fill={COLOURS.target}
        />
      ))}
    </g>
  );
}
