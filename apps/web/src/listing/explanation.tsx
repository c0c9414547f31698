import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LIVE, trpc } from "../api.ts";
import { Row, Rows } from "../components/rows.tsx";
import { Loaded } from "../components/states.tsx";
import { dateAndTime } from "../format.ts";

/** The recent checks, decisions and deliveries of one watch. */
export function Explanation({ watchId }: { watchId: string }): ReactNode {
  const query = useQuery(trpc.watches.explain.queryOptions({ id: watchId }, { refetchInterval: LIVE }));
  return (
    <Loaded query={query} height={100}>
      {({ standing, happenings }) => (
        <div>
          <Text fw={600}>{standing}</Text>
          <Rows>
            {happenings.map(({ at, text }) => (
              <Row
                key={at + text}
                title={
                  <Text span size="sm" fw={400}>
                    {text}
                  </Text>
                }
                detail={dateAndTime(at)}
              />
            ))}
          </Rows>
        </div>
      )}
    </Loaded>
  );
}
