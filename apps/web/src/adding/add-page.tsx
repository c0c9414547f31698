import { listingPath } from "@lowtide/shared";
import { Paper, TagsInput, Textarea } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { client, type Outputs, trpc } from "../api.ts";
import { Form } from "../components/form.tsx";
import { Hint, Page, Section, TextLink } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { counted } from "../format.ts";
import { useMe } from "../session.ts";
import { describeRule } from "../watches/describe-rule.ts";
import { splitLinks } from "./split-links.ts";

const LINKS_A_CALL = 500;

type LinkResult = Outputs["watches"]["addLinks"]["results"][number] & { link: string };

async function watchAll({ links, tags }: { links: string[]; tags: string[] }): Promise<LinkResult[]> {
  const all: LinkResult[] = [];
  for (let start = 0; start < links.length; start += LINKS_A_CALL) {
    const some = links.slice(start, start + LINKS_A_CALL);
    const { results } = await client.watches.addLinks.mutate({ links: some, tags });
    all.push(...results.map((result, index) => ({ ...result, link: some[index] as string })));
  }
  return all;
}

/** A share fills the field and waits for a tap: any site can link here, and a link alone should change nothing. */
function sharedText(parameters: URLSearchParams): string {
  return parameters.get("url") || [parameters.get("title"), parameters.get("text")].filter(Boolean).join(" ");
}

export default function AddPage(): ReactNode {
  const [parameters] = useSearchParams();
  const [, navigate] = useLocation();
  const { defaultRule } = useMe();
  const [text, setText] = useState(sharedText(parameters));
  const [tags, setTags] = useState<string[]>([]);
  const addOne = useMutation(
    trpc.listings.add.mutationOptions({
      onSuccess: ({ id }) => navigate(listingPath(id)),
    }),
  );
  const addMany = useMutation({ mutationFn: watchAll, onSuccess: () => setText("") });
  const links = splitLinks(text);
  const isMany = links.length > 1;
  return (
    <Page title="Add a product" narrow actions={<TextLink href="/import">Import a list</TextLink>}>
      <Paper withBorder p="lg">
        <Form
          status={isMany ? addMany : addOne}
          submit={isMany ? `Watch ${counted(links.length, "product")}` : "Show the price"}
          onSubmit={() => (isMany ? addMany.mutate({ links, tags }) : addOne.mutate({ url: text }))}
        >
          <Textarea
            label="Product link"
            description="Paste one link, several, or the text that a shop's app shares."
            placeholder="https://"
            rows={isMany ? 8 : 3}
            autoFocus
            required
            autoCapitalize="none"
            spellCheck={false}
            enterKeyHint="go"
            value={text}
            onChange={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey || isMany) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
          />
          {isMany && (
            <>
              <TagsInput label="Tags for all of them" placeholder="Optional" value={tags} onChange={setTags} />
              <Hint>
                Each gets your <TextLink href="/settings">default rule</TextLink>: you are told when it{" "}
                {describeRule(defaultRule, null)}. You can set targets afterwards.
              </Hint>
            </>
          )}
        </Form>
      </Paper>
      <div aria-live="polite">{addMany.data && <Results results={addMany.data} />}</div>
    </Page>
  );
}

function Results({ results }: { results: LinkResult[] }): ReactNode {
  const refused = results.flatMap((result) => (result.ok ? [] : result));
  const known = results.filter((result) => result.ok && result.existed).length;
  const notes = [
    known > 0 && `${counted(known, "product")} already watched.`,
    refused.length > 0 && `${counted(refused.length, "link")} not added:`,
  ];
  return (
    <Section
      title={`${counted(results.length - refused.length - known, "watch", "watches")} added`}
      description={notes.filter(Boolean).join(" ")}
      actions={<TextLink href="/?sort=newest">See your watches</TextLink>}
    >
      {refused.length > 0 && (
        <Rows>
          {refused.map(({ link, message }) => (
            <Row key={link} title={link} detail={message} />
          ))}
        </Rows>
      )}
    </Section>
  );
}
