import { MINUTE, type Series } from "@lowtide/shared";
import { useQuery } from "@tanstack/react-query";
import DataLoader from "dataloader";
import type { ReactNode } from "react";
import { client } from "../api.ts";
import type { ListedWatch } from "./arrange.ts";

const [WIDTH, HEIGHT, INSET] = [96, 28, 2];

// Rows that scroll into view together make one request.
const loader = new DataLoader<{ listingId: string; series: Series }, (number | null)[]>(
  async (keys) => (await client.history.sparklines.query({ items: [...keys] })).items.map(({ closes }) => closes),
  { cache: false, maxBatchSize: 100, batchScheduleFn: (send) => setTimeout(send, 80) },
);

/** Up to 90 days as steps, broken where a day had no price. */
export function Sparkline({ watch: { listingId, series, listing } }: { watch: ListedWatch }): ReactNode {
  const { data: closes = [] } = useQuery({
    queryKey: ["sparkline", listingId, series, listing.offers[series]?.since],
    queryFn: () => loader.load({ listingId, series }),
    staleTime: 10 * MINUTE,
  });
  const prices = closes.flatMap((close) => close ?? []);
  const [low, high] = [Math.min(...prices), Math.max(...prices)];
  const day = WIDTH / closes.length;
  const path = closes.map((close, index) => {
    if (close === null) return "";
    const level = INSET + (high === low ? 0.5 : (high - close) / (high - low)) * (HEIGHT - 2 * INSET);
    return `${typeof closes[index - 1] === "number" ? "L" : "M"}${index * day},${level}h${day}`;
  });
  return (
    <svg width={WIDTH} height={HEIGHT} display="block" aria-hidden="true">
      <path
        data-sparkline
        d={path.join("")}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
    </svg>
  );
}
