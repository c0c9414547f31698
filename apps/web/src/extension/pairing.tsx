import { Alert, Button, Code, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { trpc, useAction } from "../api.ts";
import { Section } from "../components/page.tsx";
import { Failure, Loaded } from "../components/states.tsx";
import { browserName, CredentialRows } from "../settings/credential-rows.tsx";
import { tellExtension, useExtension } from "./use-extension.ts";

export function Pairing(): ReactNode {
  const extension = useExtension();
  const query = useQuery(trpc.credentials.list.queryOptions());
  const pair = useAction(trpc.extension.pair.mutationOptions({ onSuccess: (device) => tellExtension(device) }));
  const isUnderWay = pair.isPending || (pair.isSuccess && pair.data.id !== extension?.deviceId && !extension?.problem);
  return (
    <Section
      title="Pairing"
      description="A paired extension can see and change your watches, and see your alerts. It cannot manage your account."
    >
      <Loaded query={query} height={60}>
        {({ items }) => (
          <>
            {items.some(({ id }) => id === extension?.deviceId) ? (
              <Alert color="green" icon={<CircleCheck />}>
                This browser is paired. Open a product’s page to see its history.
              </Alert>
            ) : extension ? (
              <Group>
                <Button
                  loading={isUnderWay}
                  onClick={() => pair.mutate({ name: `Extension in ${browserName(navigator.userAgent)}` })}
                >
                  Pair this browser
                </Button>
              </Group>
            ) : (
              <Text>
                Install the extension, and give it the address <Code>{location.origin}</Code>. It then brings you back
                here to pair.
              </Text>
            )}
            <Failure error={extension?.problem} />
            <CredentialRows items={items.filter(({ kind }) => kind === "device")} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
