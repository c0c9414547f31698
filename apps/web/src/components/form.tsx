import { Button, type ButtonProps, Group, Stack } from "@mantine/core";
import type { FormEvent, ReactNode } from "react";
import { Failure } from "./states.tsx";

/** A form's named fields as text. One that is not in the form reads as empty. */
export type Fields = (name: string) => string;

interface FormProperties {
  /** The mutation that the form starts. Its error is shown, and what was typed stays. */
  status: { isPending: boolean; error: unknown };
  submit: string;
  button?: ButtonProps;
  /** More buttons. */
  beside?: ReactNode;
  onSubmit(field: Fields, form: HTMLFormElement): void;
  children?: ReactNode;
}

export function Form({ status, submit, button, beside, onSubmit, children }: FormProperties): ReactNode {
  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    if (!status.isPending) onSubmit((name) => String(data.get(name) ?? ""), event.currentTarget);
  }
  return (
    <form onSubmit={send}>
      <Stack gap="sm">
        {children}
        <Failure error={status.error} />
        <Group gap="xs" mt={4}>
          <Button type="submit" loading={status.isPending} {...button}>
            {submit}
          </Button>
          {beside}
        </Group>
      </Stack>
    </form>
  );
}
