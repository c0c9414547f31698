import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api.ts";
import { Hint, TextLink } from "../components/page.tsx";

/** An alert that only waits in the inbox is easily seen too late. */
export function NoChannelHint(): ReactNode {
  const { data } = useQuery(trpc.channels.list.queryOptions());
  if (!data || data.items.some(({ status }) => status === "on")) return null;
  return (
    <Hint>
      Alerts go only to your inbox here. <TextLink href="/settings">Get them on your phone or by email</TextLink>.
    </Hint>
  );
}
