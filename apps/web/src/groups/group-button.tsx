import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { client, queryClient, useAction } from "../api.ts";
import { overviewQuery } from "../watches/queries.ts";
import { titleOf } from "../watches/status.ts";
import { joinGroup } from "./join-group.ts";

/** For watches that are selected in the list. They join a group that one of them is in, or else make one. */
export function GroupButton({ watchIds }: { watchIds: string[] }): ReactNode {
  const [, navigate] = useLocation();
  const group = useAction({
    async mutationFn() {
      const selected = new Set(watchIds);
      const watches = (queryClient.getQueryData(overviewQuery.queryKey) ?? []).filter(({ id }) => selected.has(id));
      const ids = [...new Set(watches.map(({ listingId }) => listingId))];
      const known = (await client.groups.list.query()).items.find(({ listingIds }) =>
        listingIds.some((id) => ids.includes(id)),
      );
      return joinGroup(known ?? { name: watches[0] ? titleOf(watches[0].listing) : "", listingIds: [] }, ids);
    },
    onSuccess: (path) => navigate(path),
  });
  return (
    <Button size="xs" px="xs" variant="default" loading={group.isPending} onClick={() => group.mutate()}>
      Group
    </Button>
  );
}
