import { type HistoryPoint, MINUTE, type Series } from "@lowtide/shared";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { client, EAGER, type Listing } from "../api.ts";

const MOST_EAGER_TRIES = 20;
const NO_POINTS: HistoryPoint[] = [];

export type Histories = Record<Series, HistoryPoint[]>;

/** The whole history, once: ranges, zoom and statistics then need no request. A new price asks for it again. */
function useSeriesHistory({ id, offers }: Listing, series: Series) {
  const since = offers[series]?.since;
  return useQuery({
    queryKey: ["history", id, series, since],
    queryFn: async (): Promise<HistoryPoint[]> =>
      since ? (await client.history.get.query({ id, series, range: "all", granularity: "raw" })).points : NO_POINTS,
    placeholderData: keepPreviousData,
    gcTime: MINUTE,
    // A change reaches the history a moment after it reaches the listing.
    refetchInterval: ({ state: { data, dataUpdateCount } }) =>
      since && (data?.at(-1)?.at ?? "") < since && dataUpdateCount < MOST_EAGER_TRIES ? EAGER : MINUTE,
  });
}

export function useHistories(listing: Listing): { data: Histories | undefined; error: unknown; refetch(): unknown } {
  const queries = [
    useSeriesHistory(listing, "new"),
    useSeriesHistory(listing, "used"),
    useSeriesHistory(listing, "member"),
  ];
  const [ofNew, used, member] = queries.map(({ data }) => data);
  return {
    data: useMemo(() => ofNew && used && member && { new: ofNew, used, member }, [ofNew, used, member]),
    error: queries.find(({ error }) => error)?.error,
    refetch: () => queries.map((query) => query.refetch()),
  };
}
