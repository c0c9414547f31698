import { Alert, Badge, Progress } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LIVE, type Outputs, trpc } from "../api.ts";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Loaded } from "../components/states.tsx";
import { Time } from "../components/time.tsx";
import { counted, locale, percent } from "../format.ts";
import { describeWait } from "./describe-wait.ts";

type Usage = Outputs["schedule"]["usage"];

const PRESSURES: Record<Usage["pressure"], string | null> = {
  none: null,
  outbox: "Alerts are going out late, so ordinary checks wait.",
  log: "The matchers are behind, so ordinary checks wait.",
  full_log: "The matchers are far behind, so all checks wait.",
};

export function Budget(): ReactNode {
  const usage = useQuery(trpc.schedule.usage.queryOptions(undefined, { refetchInterval: LIVE }));
  return (
    <Section title="Check budget" description="Each bar is the share of what a source allows that is planned.">
      <Loaded query={usage}>
        {({ countedAt, listings, plannedPerDay, budgetPerDay, pressure, items }) => (
          <>
            {PRESSURES[pressure] && <Alert color="yellow">{PRESSURES[pressure]}</Alert>}
            <Rows>
              {items.map((source) => (
                <SourceRow key={source.source} source={source} />
              ))}
            </Rows>
            <Hint>
              {countedAt ? (
                <>
                  {counted(plannedPerDay, "check")} a day for {counted(listings, "listing")}:{" "}
                  {percent(plannedPerDay / budgetPerDay)} of the whole budget. Counted <Time at={countedAt} />.
                </>
              ) : (
                "The listings have not been counted yet."
              )}
            </Hint>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function SourceRow({ source: use }: { source: Usage["items"][number] }): ReactNode {
  const { source, plannedPerDay, allowedPerDay, callsToday, callsPerDay, due, lagSeconds, pausedUntil } = use;
  const figures = [
    counted(use.listings, "listing"),
    `${counted(plannedPerDay, "check")} a day`,
    `${counted(callsToday, "call")} today${callsPerDay === null ? "" : ` of ${callsPerDay.toLocaleString(locale)}`}`,
    due > 0 && `${due.toLocaleString(locale)} due, ${describeWait(lagSeconds)} behind`,
  ];
  return (
    <Row
      title={source}
      badge={
        <>
          {use.wantedPerDay > plannedPerDay * 1.05 && <Badge color="gray">Intervals stretched</Badge>}
          {use.slowdown > 1 && <Badge color="yellow">Slowed</Badge>}
          {pausedUntil && (
            <Badge color="red">
              Resumes <Time at={pausedUntil} />
            </Badge>
          )}
        </>
      }
      detail={figures.filter(Boolean).join(" · ")}
    >
      <Progress
        w={140}
        aria-label={`Use of ${source}`}
        value={Math.round((100 * plannedPerDay) / (allowedPerDay || 1))}
      />
    </Row>
  );
}
