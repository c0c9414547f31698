import { CHANNEL_NAMES } from "@lowtide/shared";
import { NativeSelect, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Inputs, trpc } from "../api.ts";
import { type Fields, Form } from "../components/form.tsx";
import { Hint } from "../components/page.tsx";
import { Secret } from "../components/secret.tsx";
import { messageOf } from "../errors.ts";
import { useSession } from "../session.ts";
import { CHANNEL_FORMS, type ChannelField } from "./channel-forms.ts";

type FormType = keyof typeof CHANNEL_FORMS;

const NAME_FIELD = { name: "name", label: "Name", optional: true };

export function AddChannel({ onClose }: { onClose(): void }): ReactNode {
  const { canSendMail } = useSession();
  const types = (Object.keys(CHANNEL_FORMS) as FormType[]).filter((type) => type !== "email" || canSendMail);
  const [type, setType] = useState(types[0] as FormType);
  const add = useMutation(
    trpc.channels.add.mutationOptions({ onSuccess: ({ secret, feedUrl }) => secret ?? feedUrl ?? onClose() }),
  );
  const { help, fields } = CHANNEL_FORMS[type];
  const allFields: ChannelField[] = [...fields, NAME_FIELD];

  function submit(field: Fields): void {
    const given = allFields.map(({ name }) => [name, field(name).trim() || undefined]);
    add.mutate({ type, ...Object.fromEntries(given) } as Inputs["channels"]["add"]);
  }

  // The server names a field as its API does.
  const labelOf = (name: string): string => allFields.find((field) => field.name === name)?.label ?? name;
  const error = add.error && messageOf(add.error).replace(/\w+(?= must | is missing)/g, labelOf);

  const secret = add.data?.secret ?? add.data?.feedUrl;
  if (secret)
    return <Secret label={type === "feed" ? "Feed address" : "Signing secret"} value={secret} onDone={onClose} />;
  return (
    <Form status={{ isPending: add.isPending, error }} submit="Add" onSubmit={submit}>
      <NativeSelect
        label="Type"
        data-autofocus
        data={types.map((value) => ({ value, label: CHANNEL_NAMES[value] }))}
        value={type}
        onChange={(event) => {
          setType(event.currentTarget.value as FormType);
          add.reset();
        }}
      />
      <Hint>{help}</Hint>
      {allFields.map(({ optional, label, ...field }) => (
        <TextInput
          key={type + field.name}
          {...field}
          label={optional ? `${label} (optional)` : label}
          required={!optional}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
      ))}
      {!canSendMail && <Hint>Email is not offered, because this server has no mail server set up.</Hint>}
    </Form>
  );
}
