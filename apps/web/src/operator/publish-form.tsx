import { Code, FileInput, NativeSelect, SimpleGrid } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { client } from "../api.ts";
import { Form } from "../components/form.tsx";
import { Section } from "../components/page.tsx";
import { toast } from "../components/toasts.tsx";
import { percent } from "../format.ts";

const LARGEST_FILE = 4_000_000;

export const SHARES = [100, 50, 10, 1].map((share) => ({
  value: String(share),
  label: share === 100 ? "All listings" : `${percent(share / 100)} of listings`,
}));

/** A server that has no key of its own takes only bundles that were signed elsewhere. */
export function PublishForm({ canSign }: { canSign: boolean }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const publish = useMutation({
    async mutationFn(share: number): Promise<string> {
      const content = await readJson(file);
      if (canSign) return `Published ${(await client.rules.publish.mutate({ rule: content, share })).ruleVersion}.`;
      const { outcome } = await client.rules.accept.mutate({ bundle: content });
      return outcome === "accepted" ? "The bundle is published." : "That bundle is the current one already.";
    },
    onSuccess(message) {
      setFile(null);
      toast(message);
    },
  });
  return (
    <Section
      title="Publish"
      description={
        <>
          <Code>lowtide rules {canSign ? "new" : "export"}</Code>{" "}
          {canSign ? "writes a rule from a saved page." : "writes a bundle that a maintainer's key has signed."}
        </>
      }
    >
      <Form status={publish} submit="Publish" onSubmit={(field) => publish.mutate(Number(field("share")))}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <FileInput
            label={canSign ? "Rule file" : "Signed bundle"}
            placeholder="Choose a file"
            styles={{ placeholder: { color: "var(--mantine-color-dimmed)" } }}
            accept=".json,application/json"
            value={file}
            onChange={setFile}
          />
          {canSign && <NativeSelect name="share" label="Roll out to" data={SHARES} />}
        </SimpleGrid>
      </Form>
    </Section>
  );
}

async function readJson(file: File | null): Promise<unknown> {
  if (!file) throw new Error("Choose a file first.");
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to hold rules.`);
  return new Response(file).json().catch((error: Error) => {
    throw new Error(`${file.name} is not JSON: ${error.message}`);
  });
}
