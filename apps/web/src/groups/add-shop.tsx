import { TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { client } from "../api.ts";
import { Form } from "../components/form.tsx";
import { FormDialog } from "../components/form-dialog.tsx";
import { type Joinable, joinGroup } from "./join-group.ts";

export function AddShop({ group }: { group: Joinable }): ReactNode {
  return <FormDialog title="Add a shop">{(close) => <LinkForm group={group} onDone={close} />}</FormDialog>;
}

function LinkForm({ group, onDone }: { group: Joinable; onDone(): void }): ReactNode {
  const add = useMutation({
    async mutationFn(link: string) {
      // A listing that nobody watches is checked too seldom to compare.
      const [result] = (await client.watches.addLinks.mutate({ links: [link] })).results;
      if (!result?.ok) throw new Error(result?.message);
      if (group.listingIds.includes(result.watch.listingId)) throw new Error("That page is here already.");
      await joinGroup(group, [result.watch.listingId]);
    },
    onSuccess: onDone,
  });
  return (
    <Form status={add} submit="Add" onSubmit={(field) => add.mutate(field("link"))}>
      <TextInput
        label="The same product's link at another shop"
        description="If you do not watch it yet, it gets your default rule."
        name="link"
        placeholder="https://"
        required
        autoComplete="off"
        autoCapitalize="none"
        data-autofocus
      />
    </Form>
  );
}
