import { privateLabel, type Series } from "@lowtide/shared";
import type { ChartLine } from "@lowtide/shared/chart";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type Listing, trpc } from "../api.ts";

/** The prices of a series that only this user sees: from their own browser, or imported. */
export function usePrivateLines(listing: Listing, series: Series): { lines: ChartLine[]; currency: string | null } {
  const { data } = useQuery(trpc.privatePoints.list.queryOptions({ id: listing.id }));
  return useMemo(() => {
    // A shop that refuses the server has not told it its currency.
    const currency = listing.currency ?? data?.items[0]?.currency ?? null;
    const own = (data?.items ?? []).filter((line) => line.series === series && line.currency === currency);
    return {
      currency,
      lines: own.map(({ source, points }) => ({ label: privateLabel(source), points, imported: true })),
    };
  }, [data, listing.currency, series]);
}
