import { queryOptions, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { allPages, client, EAGER, LIVE } from "../api.ts";
import { type ListedWatch, toRow, type WatchRow } from "./arrange.ts";

/** A long list is asked for less often, so that an open tab costs the server about the same whatever it shows. */
const PAUSE_A_WATCH = 8;

export const overviewQuery = queryOptions({
  queryKey: ["watch-list"],
  queryFn: () => allPages((page) => client.watches.overview.query(page)),
  refetchInterval: ({ state: { data = [] } }) =>
    Math.max(data.some(isSettling) ? 2 * EAGER : LIVE, data.length * PAUSE_A_WATCH),
});

function isSettling({ listing }: ListedWatch): boolean {
  return listing.checking;
}

export function useWatchRows(): { data: WatchRow[] | undefined; error: unknown; refetch(): unknown } {
  const { data: watches, error, refetch } = useQuery(overviewQuery);
  // This reads every history, so the list does not wait for it.
  const { data: recent } = useQuery({
    queryKey: ["recent-prices"],
    queryFn: () => allPages((page) => client.history.watched.query(page)),
    enabled: Boolean(watches?.length),
    refetchInterval: Math.max(LIVE, (watches?.length ?? 0) * PAUSE_A_WATCH * 4),
  });
  const data = useMemo(() => {
    const byWatch = new Map(recent?.map((prices) => [prices.watchId, prices]));
    return watches?.map((watch) => toRow(watch, byWatch.get(watch.id), Date.now()));
  }, [watches, recent]);
  return { data, error, refetch };
}
