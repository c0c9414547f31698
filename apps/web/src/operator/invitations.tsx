import type { Role } from "@lowtide/shared";
import { Badge, Button, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc, useAction } from "../api.ts";
import { Form } from "../components/form.tsx";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Secret } from "../components/secret.tsx";
import { Loaded } from "../components/states.tsx";
import { date } from "../format.ts";
import { ROLE_NAMES, ROLE_OPTIONS } from "./roles.ts";

export function Invitations(): ReactNode {
  const open = useQuery(trpc.invitations.list.queryOptions());
  const create = useMutation(trpc.invitations.create.mutationOptions());
  const revoke = useAction(trpc.invitations.revoke.mutationOptions({ onSuccess: () => create.reset() }));
  return (
    <Section title="Invite someone" description="An invitation is a link that makes one account.">
      <Form
        status={create}
        submit="Invite"
        onSubmit={(field, form) =>
          create.mutate(
            { email: field("email").trim() || undefined, role: field("role") as Role },
            { onSuccess: () => form.reset() },
          )
        }
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput name="email" type="email" label="Email address (optional)" autoComplete="off" />
          <NativeSelect name="role" label="Role" data={ROLE_OPTIONS} />
        </SimpleGrid>
      </Form>
      {create.data && <Secret label="Invitation link" value={create.data.link} />}
      {create.data?.mailed && <Hint>It was also mailed to {create.data.email}.</Hint>}
      <Loaded query={open} height={40}>
        {({ items }) =>
          items.length > 0 && (
            <Rows>
              {items.map(({ id, email, role, expiresAt }) => (
                <Row
                  key={id}
                  title={email ?? "Anyone with the link"}
                  badge={<Badge color="gray">{ROLE_NAMES[role]}</Badge>}
                  detail={`Open until ${date(expiresAt)}`}
                >
                  <Button size="xs" variant="default" onClick={() => revoke.mutate({ id })}>
                    Revoke
                  </Button>
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
