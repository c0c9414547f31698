import { GAP_NAMES, SERIES, SERIES_NAMES, type Series } from "@lowtide/shared";
import type { Verdict } from "@lowtide/shared/statistics";
import { Anchor, Badge, Group, Loader, SegmentedControl, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import type { Listing } from "../api.ts";
import { Hint } from "../components/page.tsx";
import { Picture } from "../components/picture.tsx";
import { Time } from "../components/time.tsx";
import { decimalMoney, money, unitName } from "../format.ts";
import { titleOf } from "../watches/status.ts";
import classes from "./listing-page.module.css";

const VERDICTS = {
  lowest: { label: "Lowest price yet", color: "green" },
  good: { label: "Good price", color: "green" },
  usual: { label: "Usual price", color: "gray" },
  high: { label: "Higher than usual", color: "yellow" },
};

interface HeadingProperties {
  listing: Listing;
  series: Series;
  verdict: Verdict | undefined;
  unitPrice: { price: string; unit: string } | null | undefined;
  onSeries(series: Series): void;
}

export function Heading({ listing, series, verdict, unitPrice, onSeries }: HeadingProperties): ReactNode {
  const { currency, offers, lastCheckedAt } = listing;
  useDocumentTitle(`${titleOf(listing)} · Lowtide`);
  const known = SERIES.filter((name) => offers[name] || name === series || name === "new");
  const judged = verdict && verdict.kind !== "withheld" && VERDICTS[verdict.kind];
  const showsUnit = unitPrice && series === "new" && offers.new?.priceMinor;
  return (
    <div className={classes.heading}>
      <div style={{ gridArea: "picture" }}>
        <Picture url={listing.imageUrl} size={88} />
      </div>
      <div style={{ gridArea: "name" }}>
        <Title order={1} className={classes.title}>
          {titleOf(listing)}
        </Title>
        <Group gap="0 12px">
          <Anchor href={listing.url} target="_blank" rel="noreferrer" size="sm">
            Open {listing.site} <ExternalLink size={13} />
          </Anchor>
          {lastCheckedAt && (
            <Hint>
              Checked <Time at={lastCheckedAt} />
            </Hint>
          )}
        </Group>
      </div>
      <Group gap="4px 12px" style={{ gridArea: "price" }}>
        <Group role="status" aria-label="Price" gap="0 12px" mih={42}>
          <Price listing={listing} series={series} />
        </Group>
        {showsUnit && (
          <Hint>
            {decimalMoney(unitPrice.price, currency)} per {unitName(unitPrice.unit)}
          </Hint>
        )}
        {judged && (
          <Badge size="lg" color={judged.color}>
            {judged.label}
          </Badge>
        )}
        {known.length > 1 && (
          <SegmentedControl
            aria-label="Offer"
            ml="auto"
            data={known.map((value) => ({ value, label: SERIES_NAMES[value] }))}
            value={series}
            onChange={(value) => onSeries(value as Series)}
          />
        )}
      </Group>
    </div>
  );
}

function Price({ listing, series }: { listing: Listing; series: Series }): ReactNode {
  const offer = listing.offers[series];
  if (!offer && listing.checking) {
    return (
      <>
        <Loader size="sm" /> Reading the shop's page…
      </>
    );
  }
  if (offer && !offer.gap) {
    return (
      <Text fz={30} fw={700} lh={1.2}>
        {money(offer.priceMinor, listing.currency)}
      </Text>
    );
  }
  const lastSeen = offer?.lastPriceMinor && `Last seen at ${money(offer.lastPriceMinor, listing.currency)}.`;
  return (
    <>
      <Text fz={22} fw={650}>
        {offer?.gap ? GAP_NAMES[offer.gap] : "No price yet"}
      </Text>
      <Hint>{[offer?.reason, lastSeen].filter(Boolean).join(" ")}</Hint>
    </>
  );
}
