import { listingPath, SERIES_NAMES } from "@lowtide/shared";
import { Anchor, Badge, Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { LIVE, type Outputs, trpc, useAction } from "../api.ts";
import { Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { Time } from "../components/time.tsx";
import { toast } from "../components/toasts.tsx";
import { money } from "../format.ts";

export function PendingTab(): ReactNode {
  const pending = useQuery(trpc.health.pending.queryOptions(undefined, { refetchInterval: LIVE }));
  return (
    <Section
      title="Pending prices"
      description="Each is surprising, and no second method bears it out. Until you confirm it, it is not charted and nobody is told."
    >
      <Loaded query={pending}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={CircleCheck} title="Nothing is waiting" text="No price needs a person's word." />
          ) : (
            <Rows>
              {items.map((price) => (
                <PendingRow key={`${price.listingId} ${price.series}`} price={price} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}

function PendingRow({ price }: { price: Outputs["health"]["pending"]["items"][number] }): ReactNode {
  const { listingId: id, series, priceMinor, publishedMinor, currency } = price;
  const shown = money(priceMinor, currency);
  const settle = useAction(
    trpc.prices.settle.mutationOptions({
      onSuccess: (_, { confirm }) => toast(`${confirm ? "Confirmed" : "Rejected"} ${shown}.`),
    }),
  );
  const give = (confirm: boolean) => (): void => settle.mutate({ id, series, priceMinor, confirm });
  return (
    <Row
      title={
        <Anchor component={Link} href={listingPath(id, series)} inherit c="inherit">
          {price.title ?? price.url}
        </Anchor>
      }
      badge={<Badge color="yellow">{series === "new" ? shown : `${SERIES_NAMES[series]}: ${shown}`}</Badge>}
      detail={
        <>
          {publishedMinor === null ? "Its first price" : `It was ${money(publishedMinor, currency)}`} · {price.method}{" "}
          of {price.ruleVersion} · <Time at={price.seenAt} />
        </>
      }
    >
      <Button size="xs" variant="subtle" component="a" href={price.url} target="_blank" rel="noreferrer">
        Open the shop
      </Button>
      <Button size="xs" variant="default" disabled={settle.isPending} onClick={give(true)}>
        Confirm
      </Button>
      <Button size="xs" variant="default" disabled={settle.isPending} onClick={give(false)}>
        Reject
      </Button>
    </Row>
  );
}
