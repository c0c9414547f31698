import { CHANNEL_NAMES } from "@lowtide/shared";
import { Badge, Button, Group } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { BellRing } from "lucide-react";
import type { ReactNode } from "react";
import { client, type Inputs, LIVE, type Outputs, trpc, useAction } from "../api.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { FormDialog } from "../components/form-dialog.tsx";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Failure, Loaded } from "../components/states.tsx";
import { toast, toastFailure } from "../components/toasts.tsx";
import { AddChannel } from "./add-channel.tsx";
import { pushObstacle, subscribeToPush } from "./push.ts";

type Channel = Outputs["channels"]["list"]["items"][number];

export function Channels(): ReactNode {
  const query = useQuery(trpc.channels.list.queryOptions(undefined, { refetchInterval: LIVE }));
  const addPush = useMutation({
    async mutationFn(subscribing: Promise<PushSubscriptionJSON>) {
      const { endpoint, keys } = await subscribing;
      const name = matchMedia("(pointer: coarse)").matches ? "Phone or tablet" : "Computer";
      return client.channels.add.mutate({ type: "push", name, endpoint, keys } as Inputs["channels"]["add"]);
    },
    onSuccess: () => toast("This device will be notified."),
  });
  const obstacle = pushObstacle();
  return (
    <Section title="Channels" description="Where your alerts are sent. Each one is also kept in your inbox.">
      <Loaded query={query} height={60}>
        {({ items }) =>
          items.length > 0 && (
            <Rows>
              {items.map((channel) => (
                <ChannelRow key={channel.id} channel={channel} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <Group gap="xs">
        {!obstacle && (
          <Button
            leftSection={<BellRing size={16} />}
            loading={addPush.isPending}
            onClick={() =>
              addPush.mutate(subscribeToPush(async () => (await client.channels.pushKey.query()).publicKey))
            }
          >
            Notify this device
          </Button>
        )}
        <FormDialog title="Add a channel">{(close) => <AddChannel onClose={close} />}</FormDialog>
      </Group>
      {obstacle && <Hint>{obstacle}</Hint>}
      <Failure error={addPush.error} />
    </Section>
  );
}

function ChannelRow({ channel: { id, type, name, destination, status, offReason } }: { channel: Channel }): ReactNode {
  const remove = useAction(trpc.channels.remove.mutationOptions());
  const turnOn = useAction(
    trpc.channels.turnOn.mutationOptions({
      onSuccess: (channel) => toast(channel.status === "on" ? `${name} is on.` : "A confirmation email is on its way."),
    }),
  );
  const test = useAction(
    trpc.channels.test.mutationOptions({
      onSuccess: ({ outcome, detail }) =>
        outcome === "accepted"
          ? toast(`The test was sent to ${name}.`)
          : toastFailure(`The test failed. ${detail ?? ""}`),
    }),
  );
  const facts = [name !== CHANNEL_NAMES[type] && CHANNEL_NAMES[type], destination, offReason];
  return (
    <Row
      title={name}
      badge={status !== "on" && <Badge color="yellow">{status === "off" ? "Off" : "Waiting for confirmation"}</Badge>}
      detail={facts.filter(Boolean).join(" · ")}
    >
      {status !== "on" && (
        <Button size="xs" variant="light" loading={turnOn.isPending} onClick={() => turnOn.mutate({ id })}>
          {status === "off" ? "Turn on" : "Send again"}
        </Button>
      )}
      <Button
        size="xs"
        variant="default"
        aria-label={`Test ${name}`}
        loading={test.isPending}
        onClick={() => test.mutate({ id })}
      >
        Test
      </Button>
      <ConfirmButton action="Remove" subject={name} onConfirm={() => remove.mutate({ id })}>
        It gets no more alerts.
      </ConfirmButton>
    </Row>
  );
}
