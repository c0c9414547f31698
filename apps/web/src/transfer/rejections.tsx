import type { Rejection } from "@lowtide/backend/transfer/reading";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { counted } from "../format.ts";

const SHOWN = 20;

export function Rejections({ rejections }: { rejections: Rejection[] }): ReactNode {
  if (rejections.length === 0) return null;
  const lines = rejections.map(({ place, reason, text }) => ({ title: `${place}: ${reason}`, text }));

  function save(): void {
    const report = new Blob(lines.map(({ title, text }) => `${title}\n${text}\n\n`));
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(report),
      download: "rejected-rows.txt",
    });
    link.click();
    URL.revokeObjectURL(link.href);
  }

  return (
    <Section
      title={`${counted(rejections.length, "row")} rejected`}
      description={`${rejections.length > SHOWN ? `The first ${SHOWN} are shown. ` : ""}Mend them and import the file again: nothing is added twice.`}
      actions={
        <Button size="xs" variant="default" onClick={save}>
          Save the list
        </Button>
      }
    >
      <Rows>
        {[...new Map(lines.slice(0, SHOWN).map((line) => [line.title + line.text, line]))].map(([key, line]) => (
          <Row key={key} title={line.title} detail={line.text} />
        ))}
      </Rows>
    </Section>
  );
}
