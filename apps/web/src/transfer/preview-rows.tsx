import type { Preview, PreviewRow } from "@lowtide/backend/transfer/preview";
import { SERIES_NAMES } from "@lowtide/shared";
import type { ReactNode } from "react";
import { Section, TextLink } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { counted } from "../format.ts";
import { useMe } from "../session.ts";
import { describeRule } from "../watches/describe-rule.ts";
import { titleOf } from "../watches/status.ts";

export function summaryOf({ format, adding, skipped, rejections, historyPoints, groups }: Preview): string {
  const parts = [
    counted(adding, "new watch", "new watches"),
    skipped > 0 && `${counted(skipped, "row")} watched already or repeated`,
    rejections.length > 0 && `${counted(rejections.length, "row")} rejected`,
    historyPoints > 0 && counted(historyPoints, "point of history", "points of history"),
    groups > 0 && counted(groups, "group"),
  ];
  return `${format}: ${parts.filter(Boolean).join(", ")}.`;
}

export function PreviewRows({ preview: { rows, adding } }: { preview: Preview }): ReactNode {
  const { defaultRule } = useMe();
  if (rows.length === 0) return null;
  const rule = (
    <>
      With no target, your <TextLink href="/settings">default rule</TextLink> applies: you are told when it{" "}
      {describeRule(defaultRule, null)}.
    </>
  );
  return (
    <Section
      title={rows.length < adding ? `The first ${rows.length} to be added` : "To be added"}
      description={rows.some(({ kind }) => !kind) && rule}
    >
      <Rows>
        {rows.map((row) => (
          <Row key={JSON.stringify(row)} title={titleOf({ title: null, url: row.url })} detail={detailOf(row)} />
        ))}
      </Rows>
    </Section>
  );
}

function detailOf({ kind, target, currency = "", series = "new", tags = [], ...row }: PreviewRow): string {
  const condition = target
    ? `costs ${target} or less, in the shop's currency`
    : kind && describeRule({ ...row, kind }, currency);
  const parts = [
    condition ? `When it ${condition}` : "Default rule",
    series !== "new" && SERIES_NAMES[series],
    row.paused && "Paused",
    row.historyPoints && "With history",
    tags.map((tag) => `#${tag}`).join(" "),
  ];
  return parts.filter(Boolean).join(" · ");
}
