import { Badge, Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LIVE, trpc, useAction } from "../api.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Loaded } from "../components/states.tsx";
import { Time } from "../components/time.tsx";
import { toast } from "../components/toasts.tsx";
import { counted, locale } from "../format.ts";
import { describeWait } from "./describe-wait.ts";

const LATE_SECONDS = 60;
const MOST_SHOWN = 100;
const NAMES: Record<string, string> = {
  log: "Price changes to match",
  watchOutbox: "Watch changes",
  alertOutbox: "Alerts to send",
  waveOutbox: "Large crossings and retries",
};

export function Lag(): ReactNode {
  const lag = useQuery(trpc.operator.lag.queryOptions(undefined, { refetchInterval: LIVE }));
  return (
    <Section title="Lag">
      <Loaded query={lag}>
        {({ items }) => (
          <Rows>
            {items.map(({ name, waiting, oldestSeconds }) => (
              <Row
                key={name}
                title={NAMES[name] ?? name}
                detail={
                  waiting > 0 &&
                  `${waiting.toLocaleString(locale)} waiting, the oldest for ${describeWait(oldestSeconds)}`
                }
              >
                {oldestSeconds < LATE_SECONDS ? (
                  <Badge color="green">Keeping up</Badge>
                ) : (
                  <Badge color="red">Behind</Badge>
                )}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

export function DeadLetters(): ReactNode {
  const letters = useQuery(trpc.operator.deadLetters.queryOptions(undefined, { refetchInterval: LIVE }));
  const retry = useAction(
    trpc.operator.retryDeadLetter.mutationOptions({ onSuccess: () => toast("It is back in its queue.") }),
  );
  const drop = useAction(trpc.operator.dropDeadLetter.mutationOptions());
  return (
    <Section title="Dead letters" description="Work that kept failing, and was set aside so that the rest could go on.">
      <Loaded query={letters} height={40}>
        {({ items }) => (
          <>
            {items.length === 0 && <Hint>There are none.</Hint>}
            {items.length > 0 && (
              <Rows>
                {items.slice(0, MOST_SHOWN).map(({ id, origin, at, error }) => (
                  <Row
                    key={id}
                    title={error}
                    detail={
                      <>
                        {NAMES[origin] ?? origin} · <Time at={at} />
                      </>
                    }
                  >
                    <Button size="xs" variant="default" onClick={() => retry.mutate({ id })}>
                      Retry
                    </Button>
                    <ConfirmButton action="Drop" subject="this dead letter" onConfirm={() => drop.mutate({ id })}>
                      Its work will never be done. If it holds alerts, they will not be sent.
                    </ConfirmButton>
                  </Row>
                ))}
              </Rows>
            )}
            {items.length > MOST_SHOWN && <Hint>And {counted(items.length - MOST_SHOWN, "other")}.</Hint>}
          </>
        )}
      </Loaded>
    </Section>
  );
}
