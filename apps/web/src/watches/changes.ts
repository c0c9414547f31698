import { client, type Inputs, queryClient, trpc, useAction, type Watch } from "../api.ts";
import { toast, toastFailure, toastWithUndo } from "../components/toasts.tsx";
import { counted } from "../format.ts";
import { overviewQuery } from "./queries.ts";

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
