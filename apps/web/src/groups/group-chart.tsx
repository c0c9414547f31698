import { type HistoryPoint, MINUTE } from "@lowtide/shared";
import { type ChartLine, PriceChart } from "@lowtide/shared/chart";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { client } from "../api.ts";
import { Section } from "../components/page.tsx";
import { Loaded } from "../components/states.tsx";
import { locale } from "../format.ts";
import { useRange } from "../listing/use-range.tsx";
import { type Comparison, shopName } from "./offers.tsx";

const HEIGHT = 340;

export function GroupChart({ group }: { group: Comparison }): ReactNode {
  const { range, from, picker } = useRange();
  const drawn = group.members.flatMap((member) => {
    const { listing, rate, estimate } = member;
    const label = shopName(group, member) + (estimate ? ", estimated" : "");
    const since = listing.offers.new?.since;
    return rate && since
      ? { id: listing.id, label, rate, since, colourIndex: group.listingIds.indexOf(listing.id) }
      : [];
  });
  const query = useQuery({
    queryKey: ["group-history", drawn],
    queryFn: () =>
      Promise.all(
        drawn.map(async ({ id, rate, ...line }): Promise<ChartLine> => {
          const { points } = await client.history.get.query({ id, series: "new", range: "all", granularity: "raw" });
          return { ...line, points: points.map((point) => converted(point, rate)) };
        }),
      ),
    placeholderData: keepPreviousData,
    refetchInterval: MINUTE,
  });
  const { currency } = group;
  if (!currency || drawn.length === 0) return null;
  const notes = [
    group.members.some(({ estimate }) => estimate) &&
      "Past prices in other currencies are converted at the same rates as today's.",
    `Shading marks when ${drawn[0]?.label.replace(/,.*/, "")} had no price.`,
  ];
  return (
    <Section title="Price history" description={notes.filter(Boolean).join(" ")}>
      {picker}
      <Loaded query={query} height={HEIGHT}>
        {(lines) => (
          <PriceChart
            key={range}
            lines={lines}
            currency={currency}
            now={Date.now()}
            from={from}
            locale={locale}
            height={HEIGHT}
          />
        )}
      </Loaded>
    </Section>
  );
}

function converted(point: HistoryPoint, rate: number): HistoryPoint {
  return { ...point, priceMinor: point.priceMinor === null ? null : Math.round(point.priceMinor * rate) };
}
