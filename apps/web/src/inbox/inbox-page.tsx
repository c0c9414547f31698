import { Button, Paper } from "@mantine/core";
import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { BellOff } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { LIVE, trpc } from "../api.ts";
import { Page } from "../components/page.tsx";
import { Rows } from "../components/rows.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { NoChannelHint } from "../watches/no-channel-hint.tsx";
import { AlertEntry, NoticeEntry } from "./entries.tsx";

const PAGE = { limit: 50 };
const PAGING = {
  getNextPageParam: ({ nextCursor }: { nextCursor: string | null }) => nextCursor,
  refetchInterval: LIVE,
};

export default function InboxPage(): ReactNode {
  const alerts = useInfiniteQuery(trpc.alerts.list.infiniteQueryOptions(PAGE, PAGING));
  const notices = useInfiniteQuery(trpc.inbox.notices.infiniteQueryOptions(PAGE, PAGING));
  const unfinished = [alerts, notices].filter(({ hasNextPage }) => hasNextPage);
  // What is older than the end of a list that goes on waits for "Show older", so that nothing is missing in between.
  const ends = unfinished.map(({ data }) => data?.pages.at(-1)?.items.at(-1)?.createdAt ?? "");
  const entries =
    alerts.data &&
    notices.data &&
    [...alerts.data.pages.flatMap(({ items }) => items), ...notices.data.pages.flatMap(({ items }) => items)]
      .filter(({ createdAt }) => ends.every((end) => createdAt >= end))
      .sort((first, second) => second.createdAt.localeCompare(first.createdAt));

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
      {unfinished.length > 0 && (
        <Button
          variant="default"
          loading={unfinished.some(({ isFetchingNextPage }) => isFetchingNextPage)}
          onClick={() => unfinished.map((list) => list.fetchNextPage())}
        >
          Show older
        </Button>
      )}
    </Page>
  );
}
