import { Button, CopyButton, Group, Stack, TextInput } from "@mantine/core";
import type { ReactNode } from "react";

/** A token or link that the server will not give again. */
export function Secret({ label, value, onDone }: { label: string; value: string; onDone?(): void }): ReactNode {
  return (
    <Stack gap="sm">
      <TextInput
        label={label}
        description="Copy it now. It is not shown again."
        value={value}
        readOnly
        autoFocus
        onFocus={(event) => event.currentTarget.select()}
      />
      <Group gap="xs">
        {/* Plain HTTP has no clipboard API. There the field, which selects itself, is the way. */}
        {window.isSecureContext && (
          <CopyButton value={value}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? "Copied" : "Copy"}</Button>}
          </CopyButton>
        )}
        {onDone && (
          <Button variant="default" onClick={onDone}>
            Done
          </Button>
        )}
      </Group>
    </Stack>
  );
}
