import { Button, Paper } from "@mantine/core";
import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { BellOff } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { LIVE, trpc } from "../api.ts";
import { Page } from "../components/page.tsx";
import { Rows } from "../components/rows.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { NoChannelHint } from "../watches/no-channel-hint.tsx";
import { AlertEntry, NoticeEntry } from "./entries.tsx";

export default function InboxPage(): ReactNode {
  const alerts = useInfiniteQuery(
    trpc.alerts.list.infiniteQueryOptions(
      { limit: 50 },
      { getNextPageParam: ({ nextCursor }) => nextCursor, refetchInterval: LIVE },
    ),
  );
  const notices = useQuery(trpc.inbox.notices.queryOptions({}, { refetchInterval: LIVE }));
  const loaded = alerts.data?.pages.flatMap(({ items }) => items);
  // Notices older than the alerts on screen wait for "Show older".
  const oldest = (alerts.hasNextPage && loaded?.at(-1)?.createdAt) || "";
  const entries =
    loaded &&
    notices.data &&
    [...loaded, ...notices.data.items.filter(({ createdAt }) => createdAt >= oldest)].sort((first, second) =>
      second.createdAt.localeCompare(first.createdAt),
    );

  const { mutate: markSeen } = useMutation(trpc.inbox.markSeen.mutationOptions());
  const newestUnseen = entries?.find(({ seen }) => !seen)?.createdAt;
  useEffect(() => {
    if (newestUnseen) markSeen({ until: newestUnseen });
  }, [newestUnseen, markSeen]);

  const query = {
    data: entries,
    error: alerts.error ?? notices.error,
    refetch: () => [alerts.refetch(), notices.refetch()],
  };
  return (
    <Page title="Inbox" narrow>
      <NoChannelHint />
      <Loaded query={query} height={240}>
        {(items) => (
          <Paper withBorder px="md" py={4}>
            {items.length === 0 ? (
              <Empty
                icon={BellOff}
                title="No alerts yet"
                text="When a price reaches your target, the alert is kept here."
              />
            ) : (
              <Rows>
                {items.map((item) =>
                  "watchId" in item ? (
                    <AlertEntry key={item.id} alert={item} />
                  ) : (
                    <NoticeEntry key={item.id} notice={item} />
                  ),
                )}
              </Rows>
            )}
          </Paper>
        )}
      </Loaded>
      {alerts.hasNextPage && (
        <Button variant="default" loading={alerts.isFetchingNextPage} onClick={() => alerts.fetchNextPage()}>
          Show older
        </Button>
      )}
    </Page>
  );
}
