import { Badge, Button, Modal, Text, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { EAGER, LIVE, trpc, useAction } from "../api.ts";
import { Form } from "../components/form.tsx";
import { Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Time } from "../components/time.tsx";
import { toast } from "../components/toasts.tsx";
import { counted } from "../format.ts";

export function RetractButton({ ruleVersion, site }: { ruleVersion: string; site?: string }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  const retract = useMutation(
    trpc.health.retract.mutationOptions({
      onSuccess() {
        close();
        toast("The retraction has begun. Its progress is under Health.");
      },
    }),
  );
  return (
    <>
      <Button size="xs" variant="default" onClick={open}>
        Retract points
      </Button>
      <Modal opened={opened} onClose={close} title={`Retract the points of ${ruleVersion}`}>
        <Form
          status={retract}
          submit="Retract"
          button={{ color: "red" }}
          onSubmit={(field) =>
            retract.mutate({
              ruleVersion,
              site,
              from: field("from") ? new Date(field("from")).toISOString() : undefined,
            })
          }
        >
          <Text size="sm">
            The prices that it read{site && ` at ${site}`} leave charts, statistics and baselines. They stay stored, and
            can be restored.
          </Text>
          <TextInput
            name="from"
            type="datetime-local"
            label="Wrong since"
            description="Leave it empty to retract all of them."
          />
        </Form>
      </Modal>
    </>
  );
}

/** Nothing, unless there was one this week. */
export function Retractions(): ReactNode {
  const { data } = useQuery(
    trpc.health.retractions.queryOptions(undefined, {
      refetchInterval: ({ state }) => (state.data?.items.some(({ done }) => !done) ? EAGER : LIVE),
    }),
  );
  const undo = useAction(trpc.health.undoRetraction.mutationOptions());
  if (!data?.items.length) return null;
  return (
    <Section title="Retractions this week">
      <Rows>
        {data.items.map(({ id, ruleVersion, sites, restore, points, startedAt, done }) => (
          <Row
            key={id}
            title={`${ruleVersion} at ${sites.length === 1 ? sites[0] : counted(sites.length, "site")}`}
            badge={!done && <Badge color="yellow">Under way</Badge>}
            detail={
              <>
                {counted(points, "point")} {restore ? "restored" : "retracted"} · <Time at={startedAt} />
              </>
            }
          >
            {done && !restore && (
              <Button size="xs" variant="default" onClick={() => undo.mutate({ id })}>
                Restore
              </Button>
            )}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
