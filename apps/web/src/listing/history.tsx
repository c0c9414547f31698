import { SERIES, SERIES_NAMES, type Series } from "@lowtide/shared";
import { SegmentedControl } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartLine } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { client, type Listing, type Watch } from "../api.ts";
import { onDemand } from "../components/on-demand.tsx";
import { Section } from "../components/page.tsx";
import { Empty, Loading } from "../components/states.tsx";
import { locale } from "../format.ts";
import { HistoryTable } from "./history-table.tsx";
import { PrivateHistories } from "./private-histories.tsx";
import type { Histories } from "./use-history.ts";
import { usePrivateLines } from "./use-private-lines.ts";
import { useRange } from "./use-range.tsx";

// It starts to load with this screen, while the history is on its way.
const chartModule = import("@lowtide/shared/chart");
const HEIGHT = 340;
const PriceChart = onDemand(async () => (await chartModule).PriceChart, <Loading height={HEIGHT} />);

interface HistoryProperties {
  listing: Listing;
  series: Series;
  histories: Histories;
  /** The user's watches of this series. */
  watches: Watch[];
  mayConfirm: boolean;
}

export function History({ listing, series, histories, watches, mayConfirm }: HistoryProperties): ReactNode {
  const { range, from, picker } = useRange();
  const [view, setView] = useState("Chart");
  const { lines: privateLines, currency } = usePrivateLines(listing, series);
  // The chosen series comes first, since the first line's gaps are the ones shaded.
  const lines = useMemo(
    () => [
      ...[...new Set([series, ...SERIES])].map((name) => ({
        label: SERIES_NAMES[name],
        points: histories[name],
        colourIndex: SERIES.indexOf(name),
      })),
      ...privateLines.map((line, index) => ({ ...line, colourIndex: SERIES.length + index })),
    ],
    [series, histories, privateLines],
  );
  // Finding a listing's alerts is a search of the whole inbox, so it is repeated only when a watch or the price moves.
  const { data: alerts } = useQuery({
    queryKey: ["alerts", listing.id, listing.offers, watches],
    queryFn: () => client.alerts.list.query({ listingId: listing.id, limit: 300 }),
    placeholderData: keepPreviousData,
  });
  const marks = (alerts?.items ?? [])
    .filter((alert) => alert.status !== "withdrawn")
    .map(({ createdAt, priceMinor }) => ({ at: createdAt, priceMinor }));
  const targets = watches.flatMap(({ paused, targetMinor }) => (paused ? [] : (targetMinor ?? [])));
  const now = Date.now();
  const isFresh = lines.every(({ points }) => points.length <= 1);

  if (!currency || Object.values(listing.offers).length + privateLines.length === 0) {
    return (
      <Section title="Price history">
        <Empty icon={ChartLine} title="No history yet" text="It starts with the first price that Lowtide reads." />
      </Section>
    );
  }
  const views = (
    <SegmentedControl aria-label="View" size="xs" data={["Chart", "Table"]} value={view} onChange={setView} />
  );
  return (
    <Section
      title="Price history"
      actions={views}
      description={isFresh && "It starts with the first check, and grows from there."}
    >
      {picker}
      {view === "Table" ? (
        <>
          <HistoryTable
            listing={listing}
            series={series}
            currency={currency}
            lines={[{ label: SERIES_NAMES[series], points: histories[series] }, ...privateLines]}
            from={from}
            mayConfirm={mayConfirm}
          />
          <PrivateHistories id={listing.id} />
        </>
      ) : (
        <PriceChart
          key={range}
          lines={lines}
          currency={currency}
          now={now}
          from={from}
          targetMinor={Math.max(0, ...targets)}
          alerts={marks}
          locale={locale}
          height={HEIGHT}
        />
      )}
    </Section>
  );
}
