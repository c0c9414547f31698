import { Badge, Button, SegmentedControl } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { HeartPulse } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LIVE, type Outputs, trpc, useAction } from "../api.ts";
import { Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { Time } from "../components/time.tsx";
import { toast } from "../components/toasts.tsx";
import { counted, locale } from "../format.ts";
import { RetractButton, Retractions } from "./retractions.tsx";

type Line = Outputs["health"]["list"]["items"][number];

// The line for a quarantine is 2 %, so whole percents would hide too much.
const rate = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });
const SPANS = [
  { value: "2", label: "2 hours" },
  { value: "24", label: "24 hours" },
];

export function HealthTab(): ReactNode {
  const [hours, setHours] = useState("24");
  const health = useQuery(trpc.health.list.queryOptions({ hours: Number(hours) }, { refetchInterval: LIVE }));
  return (
    <>
      <Section
        title="Rules by site"
        description="The worst come first. A shop that blocks, slows or is down counts against no rule."
        actions={<SegmentedControl aria-label="Time span" size="xs" data={SPANS} value={hours} onChange={setHours} />}
      >
        <Loaded query={health}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty icon={HeartPulse} title="No pages read yet" text="Figures appear within a minute of a check." />
            ) : (
              <Rows>
                {items.map((line) => (
                  <HealthRow key={`${line.site} ${line.ruleVersion}`} line={line} />
                ))}
              </Rows>
            )
          }
        </Loaded>
      </Section>
      <Retractions />
    </>
  );
}

function HealthRow({ line }: { line: Line }): ReactNode {
  const { site, ruleVersion, successRate, contradictionRate, quarantine } = line;
  const lift = useAction(
    trpc.health.lift.mutationOptions({ onSuccess: () => toast(`${ruleVersion} reads ${site} again.`) }),
  );
  const figures = [
    counted(line.observations + line.failures, "check"),
    successRate !== null && `${rate.format(successRate)} read`,
    contradictionRate !== null && `${rate.format(contradictionRate)} contradicted`,
  ];
  return (
    <Row
      title={site}
      badge={
        <>
          <Badge color="gray">{ruleVersion}</Badge>
          {quarantine && <Badge color="red">Quarantined</Badge>}
        </>
      }
      detail={
        <>
          {figures.filter(Boolean).join(" · ")}
          {quarantine && (
            <div>
              Quarantined <Time at={quarantine.at} />. {quarantine.evidence}
            </div>
          )}
        </>
      }
    >
      {quarantine && (
        <>
          <Button
            size="xs"
            variant="default"
            loading={lift.isPending}
            onClick={() => lift.mutate({ ruleVersion, site })}
          >
            Lift quarantine
          </Button>
          <RetractButton ruleVersion={ruleVersion} site={site} />
        </>
      )}
    </Row>
  );
}
