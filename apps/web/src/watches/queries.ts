import { queryOptions, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { allPages, client, EAGER, type Inputs, LIVE, queryClient, trpc, useAction, type Watch } from "../api.ts";
import { toast, toastFailure, toastWithUndo } from "../components/toasts.tsx";
import { counted } from "../format.ts";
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

/** Shows an edit at once. The refresh that follows every change can take a moment when the list is long. */
export function showEdit(edited: Watch): void {
  queryClient.setQueryData(overviewQuery.queryKey, (watches) =>
    watches?.map((watch) => (watch.id === edited.id ? { ...watch, ...edited } : watch)),
  );
}

export function useEditWatch(): (edit: Inputs["watches"]["edit"]) => void {
  return useAction(trpc.watches.edit.mutationOptions({ onSuccess: showEdit })).mutate;
}

type BulkInput = Inputs["watches"]["bulk"];

const DONE: Record<BulkInput["action"], string> = {
  pause: "paused",
  resume: "resumed",
  delete: "deleted",
  restore: "restored",
  tag: "tagged",
  untag: "untagged",
};

/** No hook: Undo must work after the row or screen that deleted has gone. */
export async function actOnWatches(input: BulkInput): Promise<void> {
  try {
    const { done, failed } = await client.watches.bulk.mutate(input);
    const report = `${counted(done, "watch", "watches")} ${DONE[input.action]}.`;
    if (failed[0]) toastFailure(`${counted(failed.length, "watch", "watches")} not changed. ${failed[0].message}`);
    if (done > 0 && input.action === "delete")
      toastWithUndo(report, () => actOnWatches({ ...input, action: "restore" }));
    else if (done > 0) toast(report);
    await queryClient.invalidateQueries();
  } catch (error) {
    toastFailure(error);
  }
}
