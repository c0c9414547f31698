import { privateLabel } from "@lowtide/shared";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc, useAction } from "../api.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { Row, Rows } from "../components/rows.tsx";

/** Deleting the prices that the user imported, or that their browser saw. */
export function PrivateHistories({ id }: { id: string }): ReactNode {
  const { data } = useQuery(trpc.privatePoints.list.queryOptions({ id }));
  const remove = useAction(trpc.privatePoints.delete.mutationOptions());
  const sources = [...new Set(data?.items.map(({ source }) => source))];
  if (sources.length === 0) return null;
  return (
    <Rows>
      {sources.map((source) => (
        <Row key={source} title={privateLabel(source)} detail="Only you see these prices. They send no alert.">
          <ConfirmButton
            action="Delete"
            subject={`“${privateLabel(source)}”`}
            onConfirm={() => remove.mutate({ id, source })}
          >
            They are deleted for this product. The prices that Lowtide read stay.
          </ConfirmButton>
        </Row>
      ))}
    </Rows>
  );
}
