import { Badge, Button, Group, NativeSelect, TextInput } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import Bowser from "bowser";
import type { ReactNode } from "react";
import { type Outputs, trpc, useAction } from "../api.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { Form } from "../components/form.tsx";
import { FormDialog } from "../components/form-dialog.tsx";
import { Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Secret } from "../components/secret.tsx";
import { Loaded } from "../components/states.tsx";
import { date } from "../format.ts";

type Credential = Outputs["credentials"]["list"]["items"][number];

const LIVES = [
  { value: "", label: "Never" },
  { value: "30", label: "In 30 days" },
  { value: "365", label: "In a year" },
];

export function Credentials(): ReactNode {
  const query = useQuery(trpc.credentials.list.queryOptions());
  const signOutOthers = useAction(trpc.credentials.signOutOthers.mutationOptions());
  return (
    <Loaded query={query}>
      {({ items }) => {
        const devices = items.filter(({ kind }) => kind !== "api");
        const others = devices.length > 1 && (
          <Button size="xs" variant="default" onClick={() => signOutOthers.mutate()}>
            Sign out all others
          </Button>
        );
        return (
          <>
            <Section title="Devices" description="Browsers and extensions that are signed in." actions={others}>
              <CredentialRows items={devices} />
            </Section>
            <Section title="API tokens" description="For scripts. A token can do what you can.">
              <CredentialRows items={items.filter(({ kind }) => kind === "api")} />
              <Group>
                <FormDialog title="New token">{(close) => <TokenForm onDone={close} />}</FormDialog>
              </Group>
            </Section>
          </>
        );
      }}
    </Loaded>
  );
}

function nameOf({ kind, name }: Credential): string {
  return kind === "session" ? browserName(name) : name;
}

export function browserName(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  return [browser.name || "A browser", os.name].filter(Boolean).join(" on ");
}

export function CredentialRows({ items }: { items: Credential[] }): ReactNode {
  const revoke = useAction(trpc.credentials.revoke.mutationOptions());
  if (items.length === 0) return null;
  return (
    <Rows>
      {items.map((credential) => {
        const { id, kind, current, createdAt, usedAt, expiresAt } = credential;
        const facts = [
          `Since ${date(createdAt)}`,
          usedAt && `last used ${date(usedAt)}`,
          kind === "api" && expiresAt && `expires ${date(expiresAt)}`,
        ];
        return (
          <Row
            key={id}
            title={nameOf(credential)}
            badge={current && <Badge>This one</Badge>}
            detail={facts.filter(Boolean).join(" · ")}
          >
            {!current && (
              <ConfirmButton
                action={kind === "session" ? "Sign out" : "Revoke"}
                subject={nameOf(credential)}
                onConfirm={() => revoke.mutate({ id })}
              >
                It loses its access to your account at once.
              </ConfirmButton>
            )}
          </Row>
        );
      })}
    </Rows>
  );
}

function TokenForm({ onDone }: { onDone(): void }): ReactNode {
  const create = useMutation(trpc.credentials.createToken.mutationOptions());
  if (create.data) return <Secret label="Token" value={create.data.token} onDone={onDone} />;
  return (
    <Form
      status={create}
      submit="Create"
      onSubmit={(field) => create.mutate({ name: field("name"), expiresInDays: Number(field("days")) || null })}
    >
      <TextInput label="Name" name="name" required maxLength={100} autoComplete="off" data-autofocus />
      <NativeSelect label="Expires" name="days" data={LIVES} />
    </Form>
  );
}
