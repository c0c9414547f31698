import { Button, Group } from "@mantine/core";
import { RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Listing, trpc, useAction } from "../api.ts";
import { Section } from "../components/page.tsx";
import { PricePicker, type Reading } from "./price-picker.tsx";

/** When the page is next read and why, and the ways to correct how it is read. */
export function Checks({ listing, reading }: { listing: Listing; reading: Reading | undefined }): ReactNode {
  const [picking, setPicking] = useState(false);
  const check = useAction(trpc.listings.check.mutationOptions());
  const { last, next, why } = listing.schedule;
  const picked = reading?.picked ? "The price is read from a place that someone picked." : "";
  return (
    <>
      <Section title="Checks" description={[listing.lastCheckedAt && last, next, why, picked].join(" ")}>
        <Group gap="xs">
          <Button
            variant="default"
            leftSection={<RefreshCw size={16} />}
            loading={check.isPending}
            onClick={() => check.mutate({ id: listing.id })}
          >
            Check now
          </Button>
          {reading && (
            <Button variant="default" aria-expanded={picking} onClick={() => setPicking(!picking)}>
              Wrong price or variant?
            </Button>
          )}
        </Group>
      </Section>
      {picking && reading && <PricePicker listing={listing} reading={reading} onDone={() => setPicking(false)} />}
    </>
  );
}
