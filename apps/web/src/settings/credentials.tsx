import { Button, Group, NativeSelect, TextInput } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc, useAction } from "../api.ts";
import { Form } from "../components/form.tsx";
import { FormDialog } from "../components/form-dialog.tsx";
import { Section } from "../components/page.tsx";
import { Secret } from "../components/secret.tsx";
import { Loaded } from "../components/states.tsx";
import { CredentialRows } from "./credential-rows.tsx";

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
