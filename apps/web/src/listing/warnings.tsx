import { SERIES, SERIES_NAMES, type Series } from "@lowtide/shared";
import { Alert, Button, Group } from "@mantine/core";
import { CircleHelp, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Listing, trpc, useAction } from "../api.ts";
import { Time } from "../components/time.tsx";
import { money } from "../format.ts";
import { isFailing } from "../watches/status.ts";

interface WarningsProperties {
  listing: Listing;
  series: Series;
  mayConfirm: boolean;
}

/** A check that fails, and prices that wait for a person. */
export function Warnings({ listing, series, mayConfirm }: WarningsProperties): ReactNode {
  const { id, failure, unconfirmed } = listing;
  const settle = useAction(trpc.prices.settle.mutationOptions());
  return (
    <>
      {failure && isFailing(listing, series) && (
        <Alert color="yellow" icon={<TriangleAlert />} title="The price could not be read">
          {failure.detail} Last tried <Time at={failure.at} />.
        </Alert>
      )}
      {SERIES.map((name) => {
        const pending = unconfirmed[name];
        if (!pending) return null;
        const { priceMinor, currency } = pending;
        const decide = (confirm: boolean): void => settle.mutate({ id, series: name, priceMinor, confirm });
        const title = `Unconfirmed: ${money(priceMinor, currency)}${name === "new" ? "" : ` (${SERIES_NAMES[name]})`}`;
        return (
          <Alert key={name} color="yellow" icon={<CircleHelp />} title={title}>
            Lowtide read this price but could not verify it, so it is not charted and sends no alert.{" "}
            {mayConfirm ? "Look at the shop's page, and say whether it is right." : "A maintainer can confirm it."}
            {mayConfirm && (
              <Group gap="xs" mt="xs">
                <Button size="xs" disabled={settle.isPending} onClick={() => decide(true)}>
                  It is right
                </Button>
                <Button size="xs" variant="default" disabled={settle.isPending} onClick={() => decide(false)}>
                  It is wrong
                </Button>
              </Group>
            )}
          </Alert>
        );
      })}
    </>
  );
}
