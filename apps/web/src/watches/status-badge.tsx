import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import type { Status } from "./status.ts";

const COLOURS: Record<Status["tone"], string> = {
  met: "green",
  watching: "tide",
  waiting: "gray",
  attention: "yellow",
  resting: "gray",
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge color={COLOURS[status.tone]}>{status.label}</Badge>;
}
