import { Badge, Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { LIVE, trpc } from "../api.ts";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Loaded } from "../components/states.tsx";
import { counted, dateAndTime, fromNow } from "../format.ts";

const SHOWN_AT_FIRST = 5;
const OUTCOMES = {
  accepted: { children: "Delivered", color: "green" },
  retrying: { children: "Trying again", color: "yellow" },
  failed: { children: "Failed", color: "red" },
};

export function Deliveries(): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const query = useQuery(trpc.channels.deliveries.queryOptions({}, { refetchInterval: LIVE }));
  const channels = useQuery(trpc.channels.list.queryOptions()).data?.items;
  return (
    <Section title="Delivery log">
      <Loaded query={query} height={60}>
        {({ items }) =>
          items.length === 0 ? (
            <Hint>No alert has been sent to a channel yet.</Hint>
          ) : (
            <Rows>
              {items.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((delivery) => {
                const { channelId, attempts, retryAt } = delivery;
                const facts = [
                  channels?.find(({ id }) => id === channelId)?.name ?? "A removed channel",
                  dateAndTime(delivery.at),
                  attempts > 1 && counted(attempts, "attempt"),
                  delivery.detail,
                  retryAt && `next try: ${fromNow(retryAt)}`,
                ];
                return (
                  <Row
                    key={delivery.messageId + channelId}
                    title={delivery.title}
                    detail={facts.filter(Boolean).join(" · ")}
                  >
                    <Badge {...OUTCOMES[delivery.status]} />
                  </Row>
                );
              })}
            </Rows>
          )
        }
      </Loaded>
      {!showsAll && (query.data?.items.length ?? 0) > SHOWN_AT_FIRST && (
        <Button variant="default" onClick={() => setShowsAll(true)}>
          Show older
        </Button>
      )}
    </Section>
  );
}
