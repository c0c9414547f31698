import { listingPath } from "@lowtide/shared";
import { Badge, Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { client, type Inputs, type Listing, type Outputs, trpc, useAction } from "../api.ts";
import { CurrencySelect } from "../components/currency-select.tsx";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Loaded } from "../components/states.tsx";
import { toast } from "../components/toasts.tsx";
import { decimalMoney } from "../format.ts";

export type Reading = Outputs["prices"]["status"];

const UNSEEN_METHODS = ["structured-data", "open-graph", "platform-json"];

interface PickerProperties {
  listing: Listing;
  reading: Reading;
  onDone?(): void;
}

/** The page's prices in their context, and its variants, for a person to choose from. */
export function PricePicker({ listing: { id, currency }, reading, onDone }: PickerProperties): ReactNode {
  const [, navigate] = useLocation();
  const [namedCurrency, setNamedCurrency] = useState("");
  // It fetches the shop's page, so it is asked once each time that the picker opens.
  const options = useQuery({
    queryKey: ["inspection", id],
    queryFn: () => client.prices.inspect.mutate({ id }),
    staleTime: "static",
    gcTime: 0,
    retry: false,
  });
  const setPick = useAction(
    trpc.prices.pick.mutationOptions({
      onSuccess() {
        toast("Saved. The page is being read again.");
        onDone?.();
      },
    }),
  );
  const open = useAction(trpc.listings.add.mutationOptions({ onSuccess: (added) => navigate(listingPath(added.id)) }));
  const choose = (
    label: string,
    choice: { pick?: Inputs["prices"]["pick"]["pick"]; url?: string | null },
  ): ReactNode => {
    const { url, pick } = choice;
    if (!url && !(pick && reading.mayConfirm)) return null;
    return (
      <Button
        size="xs"
        variant="light"
        aria-label={`Choose ${label}`}
        disabled={setPick.isPending || open.isPending}
        onClick={() =>
          url ? open.mutate({ url }) : setPick.mutate({ id, pick: pick ?? null, currency: namedCurrency || undefined })
        }
      >
        Choose
      </Button>
    );
  };
  const reset = reading.picked && reading.mayConfirm && (
    <Button size="xs" variant="default" onClick={() => setPick.mutate({ id, pick: null })}>
      Let Lowtide decide
    </Button>
  );
  return (
    <Section
      title={reading.doubt === "variants" ? "Which one do you mean?" : "Which is the right price?"}
      description={
        reading.mayConfirm
          ? "Your choice is remembered. You can change it later, and the history stays."
          : "Others may watch this product too, so a maintainer chooses which price is read."
      }
      actions={reset}
    >
      {options.isPending && <Hint>Reading the shop's page. This can take a few seconds.</Hint>}
      <Loaded query={options} height={100}>
        {({ problem, variants, candidates }) => (
          <>
            {problem && <Hint>{problem}</Hint>}
            {reading.mayConfirm && !currency && candidates.some((candidate) => !candidate.currency) && (
              <CurrencySelect
                description="The page does not say which currency its prices are in. This cannot be changed later."
                value={namedCurrency}
                onChange={(event) => setNamedCurrency(event.currentTarget.value)}
              />
            )}
            <Rows>
              {variants.map(({ label, price, ...choice }) => (
                <Row
                  key={`${label} ${price} ${choice.url}`}
                  title={label}
                  detail={price && decimalMoney(price, currency)}
                >
                  {choose(label, choice)}
                </Row>
              ))}
              {candidates.map(({ price, currency: shown, context, chosen, pick }) => (
                <Row
                  key={`${pick.method} ${pick.place} ${price}`}
                  title={decimalMoney(price, shown ?? currency)}
                  badge={chosen && <Badge>{reading.picked ? "Picked" : "Best guess"}</Badge>}
                  detail={UNSEEN_METHODS.includes(pick.method) ? `In the page's hidden data: ${context}` : context}
                >
                  {choose(decimalMoney(price, shown ?? currency), { pick })}
                </Row>
              ))}
            </Rows>
          </>
        )}
      </Loaded>
    </Section>
  );
}
