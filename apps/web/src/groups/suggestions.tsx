import { siteOf } from "@lowtide/shared";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { type Outputs, useAction } from "../api.ts";
import { Row, Rows } from "../components/rows.tsx";
import { joinGroup } from "./join-group.ts";

type Suggestion = Outputs["groups"]["suggestions"]["items"][number];

export function sitesOf(listingIds: string[]): string {
  return [...new Set(listingIds.map(siteOf))].join(", ");
}

export function Suggestions({ items }: { items: Suggestion[] }): ReactNode {
  const accept = useAction({
    mutationFn: ({ groupId, name, listingIds }: Suggestion) =>
      joinGroup({ id: groupId, name, listingIds: [] }, listingIds),
  });
  return (
    <Rows>
      {items.map((item) => (
        <Row key={item.gtin} title={item.name} detail={`The same barcode at ${sitesOf(item.listingIds)}`}>
          <Button
            size="xs"
            aria-label={`${item.groupId ? "Add to" : "Group"} ${item.name}`}
            disabled={accept.isPending}
            onClick={() => accept.mutate(item)}
          >
            {item.groupId ? "Add" : "Group"}
          </Button>
        </Row>
      ))}
    </Rows>
  );
}
