import { SERIES } from "@lowtide/shared";
import { priceStatistics } from "@lowtide/shared/statistics";
import { Stack } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { useParams, useSearchParams } from "wouter";
import { client, EAGER, LIVE, type Listing, trpc } from "../api.ts";
import { Page } from "../components/page.tsx";
import { Failure, Loaded, Loading } from "../components/states.tsx";
import { OtherShops } from "../groups/other-shops.tsx";
import { Checks } from "./checks.tsx";
import { Heading } from "./heading.tsx";
import { History } from "./history.tsx";
import classes from "./listing-page.module.css";
import { ListingWatches } from "./listing-watches.tsx";
import { PricePicker } from "./price-picker.tsx";
import { StatisticsSection } from "./statistics.tsx";
import { useHistories } from "./use-history.ts";
import { Warnings } from "./warnings.tsx";

export default function ListingPage(): ReactNode {
  const id = decodeURIComponent(useParams<{ id: string }>().id);
  const { data, error, refetch } = useQuery(
    trpc.listings.get.queryOptions({ id }, { refetchInterval: ({ state }) => (state.data?.checking ? EAGER : LIVE) }),
  );
  if (data) return <Product key={id} listing={data} />;
  if (!error) return <Loading height={420} />;
  return (
    <Page title="Product">
      <Failure error={error} onRetry={() => refetch()} />
    </Page>
  );
}

function Product({ listing }: { listing: Listing }): ReactNode {
  const { id, checking, lastCheckedAt } = listing;
  const [parameters, setParameters] = useSearchParams();
  const series = SERIES.find((name) => name === parameters.get("series")) ?? listing.defaultSeries;
  const histories = useHistories(listing);
  const points = histories.data?.[series];
  const statistics = useMemo(() => points && priceStatistics(points, Date.now()), [points]);
  const watches = useQuery(
    trpc.watches.list.queryOptions(
      { listingId: id },
      {
        select: ({ items }) => items,
        refetchInterval: ({ state }) =>
          state.data?.items.some((watch) => watch.state === "PENDING") ? 2 * EAGER : LIVE,
      },
    ),
  );
  // Each check may change what the reader is unsure of.
  const { data: reading } = useQuery({
    queryKey: ["reading", id, checking, lastCheckedAt],
    queryFn: () => client.prices.status.query({ id }),
    placeholderData: keepPreviousData,
  });
  // The history and the listing arrive apart. A verdict must never stand beside another price than its own.
  const judgesThisPrice = statistics?.currentMinor === listing.offers[series]?.priceMinor;
  const mayConfirm = reading?.mayConfirm ?? false;
  const isUnread = listing.failure?.reason === "unreadable" && !lastCheckedAt && !reading?.picked;
  // On a product that is being added, or has no price. Later the picker waits behind a button, as it costs the shop a request.
  const needsPick = (reading?.doubt || isUnread) && (watches.data?.length === 0 || !listing.offers.new);
  const ownWatches = watches.data?.filter((watch) => watch.series === series) ?? [];

  return (
    <Stack>
      <Heading
        listing={listing}
        series={series}
        verdict={judgesThisPrice ? statistics?.verdict : undefined}
        unitPrice={reading?.unitPrice}
        onSeries={(name) => setParameters({ series: name }, { replace: true })}
      />
      <Warnings listing={listing} series={series} mayConfirm={mayConfirm} />
      {reading && needsPick && <PricePicker listing={listing} reading={reading} />}
      <div className={classes.columns}>
        <Stack className={classes.side}>
          <Loaded query={watches}>
            {(items) => <ListingWatches listing={listing} series={series} watches={items} statistics={statistics} />}
          </Loaded>
        </Stack>
        <Stack>
          <Loaded query={histories} height={420}>
            {(all) => (
              <History listing={listing} series={series} histories={all} watches={ownWatches} mayConfirm={mayConfirm} />
            )}
          </Loaded>
          {statistics?.allTime.prices && <StatisticsSection statistics={statistics} currency={listing.currency} />}
          <OtherShops listing={listing} />
          <Checks listing={listing} reading={reading} />
        </Stack>
      </div>
    </Stack>
  );
}
