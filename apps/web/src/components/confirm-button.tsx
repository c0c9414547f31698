import { Button, Group, Modal, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";

interface ConfirmProperties {
  /** A verb, such as "Remove". */
  action: string;
  subject: string;
  onConfirm(): void;
  /** What will follow. */
  children: ReactNode;
}

/** For what cannot be undone. */
export function ConfirmButton({ action, subject, onConfirm, children }: ConfirmProperties): ReactNode {
  const [asking, setAsking] = useState(false);
  function answer(yes: boolean): void {
    setAsking(false);
    if (yes) onConfirm();
  }
  return (
    <>
      <Button size="xs" variant="default" aria-label={`${action} ${subject}`} onClick={() => setAsking(true)}>
        {action}
      </Button>
      <Modal opened={asking} onClose={() => answer(false)} title={`${action} ${subject}?`} centered>
        <Text>{children}</Text>
        <Group gap="xs" mt="md">
          <Button color="red" onClick={() => answer(true)}>
            {action}
          </Button>
          <Button variant="default" onClick={() => answer(false)}>
            Cancel
          </Button>
        </Group>
      </Modal>
    </>
  );
}
