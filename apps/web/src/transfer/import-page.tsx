import type { Outcome, Progress as Step } from "@lowtide/backend/transfer/run-import";
import { Button, FileButton, Group, Paper, Progress, Stack, Textarea } from "@mantine/core";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form } from "../components/form.tsx";
import { Hint, Page, Section, TextLink } from "../components/page.tsx";
import { Failure, Loaded } from "../components/states.tsx";
import { counted, dateAndTime, locale } from "../format.ts";
import { ColumnMapper } from "./column-mapper.tsx";
import { PreviewRows, summaryOf } from "./preview-rows.tsx";
import { Rejections } from "./rejections.tsx";
import { type Choices, importFile, previewFile } from "./upload.ts";

interface Source {
  file: File;
  /** Tells one choice of a file from the next. */
  chosenAt: number;
}

const STAGES: Record<Step["stage"], string> = { links: "Reading links", watches: "Adding watches" };

export default function ImportPage(): ReactNode {
  const [source, setSource] = useState<Source>();
  const [text, setText] = useState("");
  const choose = (file: File | null): void => setSource(file ? { file, chosenAt: Date.now() } : undefined);
  const back = (
    <Button variant="default" onClick={() => choose(null)}>
      Start again
    </Button>
  );
  return (
    <Page title="Import" narrow actions={source && back}>
      {source ? (
        <Review key={source.chosenAt} {...source} />
      ) : (
        <>
          <Section
            title="From a file"
            description="A CSV or Excel list of links and targets, a Lowtide export, Keepa's tables or JSON, a backup of changedetection.io, or PriceBuddy's products. Up to 50,000 rows or 50 MB."
          >
            <Group>
              <FileButton onChange={choose}>
                {(properties) => (
                  <Button {...properties} leftSection={<Upload size={18} />}>
                    Choose a file
                  </Button>
                )}
              </FileButton>
              <Hint>You see what it holds before anything is added.</Hint>
            </Group>
          </Section>
          <Paper withBorder p={{ base: "md", sm: "lg" }}>
            <Form
              status={{ isPending: false, error: null }}
              submit="Preview"
              button={{ variant: "default" }}
              onSubmit={() => choose(new File([text], "Pasted text"))}
            >
              <Textarea
                label="Or paste a list"
                description="Rows from a spreadsheet, ASINs, or links, also CamelCamelCamel's. A target can follow each link."
                rows={6}
                required
                autoCapitalize="none"
                spellCheck={false}
                value={text}
                onChange={(event) => setText(event.currentTarget.value)}
              />
            </Form>
          </Paper>
        </>
      )}
    </Page>
  );
}

function Review({ file, chosenAt }: Source): ReactNode {
  const [choices, setChoices] = useState<Choices>({});
  const [step, setStep] = useState<Step>();
  const run = useMutation({ mutationFn: () => importFile(file, choices, setStep) });
  const preview = useQuery({
    queryKey: ["import-preview", chosenAt, choices],
    queryFn: () => previewFile(file, choices),
    placeholderData: keepPreviousData,
    // Each fetch sends the whole file.
    staleTime: "static",
    gcTime: 0,
    retry: false,
  });
  if (run.data) return <Done outcome={run.data} />;
  return (
    <Loaded query={preview} height={260}>
      {(found) => (
        <>
          <Section title={file.name} description={summaryOf(found)}>
            {found.notes.map((note) => (
              <Hint key={note}>{note}</Hint>
            ))}
            {!run.isPending && <ColumnMapper preview={found} choices={choices} onChange={setChoices} />}
            <Failure error={run.error} />
            {run.isPending ? (
              <Working step={step} />
            ) : (
              <Group>
                <Button
                  loading={preview.isFetching}
                  disabled={!(found.adding || found.historyPoints || found.groups || found.hasSettings)}
                  onClick={() => run.mutate()}
                >
                  {found.adding > 0 ? `Import ${counted(found.adding, "watch", "watches")}` : "Import"}
                </Button>
              </Group>
            )}
          </Section>
          <Rejections rejections={found.rejections} />
          <PreviewRows preview={found} />
        </>
      )}
    </Loaded>
  );
}

function Working({ step }: { step: Step | undefined }): ReactNode {
  const share = step?.total ? step.done / step.total : 0;
  // Links are read far more quickly than watches are stored.
  const value = step?.stage === "watches" ? 10 + 90 * share : 10 * share;
  return (
    <Stack gap={6}>
      <Progress aria-label="Import" value={value} />
      <Hint>
        {step
          ? `${STAGES[step.stage]}: ${step.done.toLocaleString(locale)} of ${step.total.toLocaleString(locale)}. It goes on if you leave.`
          : "Sending the file"}
      </Hint>
    </Stack>
  );
}

function Done({ outcome: { added, skipped, historyPoints, rejections, tellAfter } }: { outcome: Outcome }): ReactNode {
  const notes = [
    skipped > 0 && `${counted(skipped, "row")} skipped: watched already, or repeated.`,
    historyPoints > 0 && "The imported history is on each product's chart, dotted, and only you see it.",
    added > 0 && "Titles and prices appear as each shop is checked.",
    tellAfter && `Targets that are already met are told in one message, after ${dateAndTime(tellAfter)}.`,
  ];
  return (
    <>
      <div role="status">
        <Section
          title={`${counted(added, "watch", "watches")} added`}
          description={notes.filter(Boolean).join(" ")}
          actions={<TextLink href="/?sort=newest">See your watches</TextLink>}
        />
      </div>
      <Rejections rejections={rejections} />
    </>
  );
}
