import { Button, Group } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { messageOf } from "../errors.ts";

const TIME_TO_READ = 12_000;

export function toast(message: string): void {
  notifications.show({ message, role: "status" });
}

export function toastFailure(error: unknown): void {
  notifications.show({ message: messageOf(error), color: "red", autoClose: TIME_TO_READ });
}

export function toastWithUndo(message: string, undo: () => void): void {
  const id = notifications.show({
    role: "status",
    autoClose: TIME_TO_READ,
    message: (
      <Group justify="space-between" wrap="nowrap">
        {message}
        <Button
          size="compact-sm"
          variant="light"
          flex="none"
          // What had the focus has just been deleted, and the toast is last in the tab order.
          autoFocus
          onClick={() => {
            notifications.hide(id);
            undo();
          }}
        >
          Undo
        </Button>
      </Group>
    ),
  });
}
