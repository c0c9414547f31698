import { CloseButton, Group, NativeSelect, TextInput } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { LIVE, trpc, useAction } from "../api.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { Form } from "../components/form.tsx";
import { FormDialog } from "../components/form-dialog.tsx";
import { Page, Section } from "../components/page.tsx";
import { Loaded } from "../components/states.tsx";
import { AddShop } from "./add-shop.tsx";
import { GroupChart } from "./group-chart.tsx";
import { type Comparison, type Member, Offers, shopName } from "./offers.tsx";

export default function GroupPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [, navigate] = useLocation();
  const ungroup = useAction(
    trpc.groups.delete.mutationOptions({ onSuccess: () => navigate("/groups", { replace: true }) }),
  );
  const enabled = !ungroup.isPending && !ungroup.isSuccess;
  const query = useQuery(trpc.groups.get.queryOptions({ id }, { refetchInterval: LIVE, enabled }));
  return (
    <Page title={query.data?.name ?? "Shops compared"} narrow>
      <Loaded query={query} height={360}>
        {(group) => <Compared group={group} onUngroup={() => ungroup.mutate({ id })} />}
      </Loaded>
    </Page>
  );
}

function Compared({ group, onUngroup }: { group: Comparison; onUngroup(): void }): ReactNode {
  const { id, name, members } = group;
  const edit = useAction(trpc.groups.edit.mutationOptions());
  const currencies = new Set(
    [group.currency, ...members.map(({ listing }) => listing.currency)].flatMap((code) => code ?? []),
  );
  const remove = (member: Member): ReactNode => (
    <CloseButton
      aria-label={`Take ${shopName(group, member)} out of the group`}
      onClick={() => edit.mutate({ id, remove: [member.listing.id] })}
    />
  );
  return (
    <>
      <Section
        title="Shops"
        actions={
          currencies.size > 1 && (
            <NativeSelect
              aria-label="Compare in"
              size="xs"
              data={[...currencies].sort().map((value) => ({ value, label: `Compare in ${value}` }))}
              value={group.currency ?? ""}
              onChange={(event) => edit.mutate({ id, currency: event.currentTarget.value })}
            />
          )
        }
      >
        <Offers group={group} action={members.length > 2 ? remove : undefined} />
        <Group gap="xs">
          <AddShop group={group} />
          <FormDialog title="Rename">{(close) => <Rename group={group} onDone={close} />}</FormDialog>
          <Group ml="auto">
            <ConfirmButton action="Ungroup" subject={name} onConfirm={onUngroup}>
              Your watches and their histories stay.
            </ConfirmButton>
          </Group>
        </Group>
      </Section>
      <GroupChart group={group} />
    </>
  );
}

function Rename({ group: { id, name }, onDone }: { group: Comparison; onDone(): void }): ReactNode {
  const edit = useMutation(trpc.groups.edit.mutationOptions({ onSuccess: onDone }));
  return (
    <Form status={edit} submit="Save" onSubmit={(field) => edit.mutate({ id, name: field("name") })}>
      <TextInput label="Name" name="name" required maxLength={200} defaultValue={name} data-autofocus />
    </Form>
  );
}
