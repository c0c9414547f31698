import { Alert, Badge, Button, Menu } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, trpc, useAction } from "../api.ts";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Loaded } from "../components/states.tsx";
import { Time } from "../components/time.tsx";
import { toastWithUndo } from "../components/toasts.tsx";
import { counted, percent } from "../format.ts";
import { PublishForm, SHARES } from "./publish-form.tsx";
import { RetractButton } from "./retractions.tsx";

type Rule = Outputs["rules"]["list"]["items"][number];
type Version = Rule["versions"][number];

const ORIGINS: Record<Version["origin"], string> = {
  bundled: "came with Lowtide",
  feed: "from the feed",
  own: "published here",
};
const STATUSES: Record<Version["status"], { label: string; color: string }> = {
  current: { label: "In use", color: "green" },
  trial: { label: "On trial", color: "yellow" },
  superseded: { label: "Fallback", color: "gray" },
  rolled_back: { label: "Rolled back", color: "gray" },
};

export function RulesTab(): ReactNode {
  const rules = useQuery(trpc.rules.list.queryOptions());
  const wasPublished = ({ versions }: Rule): number => Number(versions.some(({ origin }) => origin !== "bundled"));
  return (
    <Loaded query={rules} height={320}>
      {({ items, canSign, feed }) => (
        <>
          {feed?.problem && (
            <Alert color="yellow" title="The feed of rules was not taken up">
              {feed.problem} The last good rules stay.
            </Alert>
          )}
          <PublishForm canSign={canSign} />
          <Section title="Rules" description="Running servers and extensions take up a change without a restart.">
            <Rows>
              {items
                .toSorted((one, other) => wasPublished(other) - wasPublished(one))
                .flatMap((rule) =>
                  rule.versions.map((version) => (
                    <VersionRow key={version.ruleVersion} rule={rule} version={version} canSign={canSign} />
                  )),
                )}
            </Rows>
            {feed && (
              <Hint>
                The feed was last asked <Time at={feed.checkedAt} />.
              </Hint>
            )}
          </Section>
        </>
      )}
    </Loaded>
  );
}

function VersionRow({ rule, version, canSign }: { rule: Rule; version: Version; canSign: boolean }): ReactNode {
  const { ruleVersion, status, share, origin, quarantinedAt } = version;
  const { label, color } = STATUSES[status];
  const change = useAction(trpc.rules.share.mutationOptions());
  function setShare(next: number): void {
    const done = next === 0 ? "is rolled back" : `reads ${percent(next / 100)} of listings`;
    const undo = (): void => change.mutate({ ruleVersion, share });
    change.mutate({ ruleVersion, share: next }, { onSuccess: () => toastWithUndo(`${ruleVersion} ${done}.`, undo) });
  }
  const isNewest = status === "current" || status === "trial";
  return (
    <Row
      title={ruleVersion}
      badge={
        <>
          <Badge color={color}>{status === "trial" ? `${label}: ${percent(share / 100)}` : label}</Badge>
          {quarantinedAt.length > 0 && <Badge color="red">Quarantined</Badge>}
        </>
      }
      detail={`${rule.sites.length === 1 ? rule.sites[0] : counted(rule.sites.length, "site")} · ${ORIGINS[origin]}`}
    >
      {canSign && (status === "trial" || status === "rolled_back") && (
        <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <Button size="xs" variant="default">
              Roll out
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {SHARES.map(({ value, label: reach }) => (
              <Menu.Item key={value} onClick={() => setShare(Number(value))}>
                {reach}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {canSign && isNewest && origin !== "bundled" && (
        <Button size="xs" variant="default" loading={change.isPending} onClick={() => setShare(0)}>
          Roll back
        </Button>
      )}
      {!isNewest && <RetractButton ruleVersion={ruleVersion} />}
    </Row>
  );
}
