import { parseTypedAmount, SERIES, type Series } from "@lowtide/shared";
import type { Statistics } from "@lowtide/shared/statistics";
import { Anchor, Button } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { client, type Listing, queryClient, trpc, type Watch } from "../api.ts";
import { Form } from "../components/form.tsx";
import { Hint } from "../components/page.tsx";
import { counted, money, typedAmount } from "../format.ts";
import { tagsOf } from "../watches/arrange.ts";
import { BLANK_DRAFT, type Draft, type DraftErrors, dayOf, readDraft, type Terms } from "../watches/draft.ts";
import { overviewQuery } from "../watches/queries.ts";
import { ConditionFields, OptionFields } from "../watches/watch-fields.tsx";

const DAYS_FOR_LOWEST = 30;

interface WatchFormProperties {
  listing: Listing;
  series: Series;
  statistics: Statistics | undefined;
  /** Absent for a new watch. */
  watch?: Watch;
  onSaved(): void;
  onCancel?(): void;
}

function draftOf(watch: Watch, currency: string | null): Draft {
  const awaited = currency ? undefined : watch.awaited;
  return {
    kind: watch.kind,
    series: watch.series,
    target: watch.targetMinor && currency ? typedAmount(watch.targetMinor, currency) : (awaited?.target ?? ""),
    currency: awaited?.currency ?? "",
    percent: String(watch.percent ?? BLANK_DRAFT.percent),
    againPercent: String(watch.againPercent ?? ""),
    endsOn: watch.endsAt ? dayOf(watch.endsAt) : "",
    channelIds: watch.channelIds ?? [],
    tags: watch.tags,
  };
}

export function WatchForm({ listing, series, statistics, watch, onSaved, onCancel }: WatchFormProperties): ReactNode {
  const { currency, offers } = listing;
  const [changes, setChanges] = useState<Partial<Draft>>({});
  const [errors, setErrors] = useState<DraftErrors>({});
  const [showsOptions, setShowsOptions] = useState(Boolean(watch));
  const channels = useQuery(trpc.channels.list.queryOptions()).data?.items;
  const soldOut = offers[series]?.gap === "out_of_stock";
  const start: Draft = watch
    ? draftOf(watch, currency)
    : { ...BLANK_DRAFT, series, kind: soldOut ? "restock" : "under" };
  const draft = { ...start, ...changes };
  const control = {
    draft,
    errors,
    change(more: Partial<Draft>): void {
      // Once the user types, news from the shop must not swap the fields under them.
      setChanges({ ...changes, kind: draft.kind, ...more });
      setErrors({});
    },
  };
  const save = useMutation({
    async mutationFn({ endsAt, ...terms }: Terms): Promise<void> {
      if (!watch) await client.watches.create.mutate({ ...terms, endsAt, listingId: listing.id, series: draft.series });
      // An end date that has passed may stay, but cannot be set.
      else
        await client.watches.edit.mutate({ ...terms, id: watch.id, ...(draft.endsOn !== start.endsOn && { endsAt }) });
      await queryClient.invalidateQueries(trpc.watches.list.pathFilter());
    },
    onSuccess: onSaved,
  });

  function submit(): void {
    const channelIds = draft.channelIds.filter((id) => channels?.some((channel) => channel.id === id) ?? true);
    const read = readDraft({ ...draft, channelIds }, currency);
    if ("terms" in read) save.mutate(read.terms);
    else setErrors(read.errors);
    if ("errors" in read && read.errors.againPercent) setShowsOptions(true);
  }

  const typed = currency ? parseTypedAmount(draft.target, currency) : undefined;
  const isMet = typed?.ok && typed.minor >= (offers[draft.series]?.priceMinor ?? Number.POSITIVE_INFINITY);
  const suggestion = draft.series === series && statistics?.suggestedTarget;
  const secondButton = onCancel && (
    <Button variant="default" onClick={onCancel}>
      Cancel
    </Button>
  );
  return (
    <Form status={save} submit={watch ? "Save" : "Watch"} onSubmit={submit} beside={secondButton}>
      <ConditionFields
        control={control}
        currency={currency}
        isReading={listing.checking}
        offersLowest={(statistics?.daysOfData ?? 0) >= DAYS_FOR_LOWEST}
      >
        {isMet && <Hint>Today's price meets this target already.</Hint>}
        {suggestion && currency && (
          <Hint>
            <Anchor
              component="button"
              type="button"
              inherit
              underline="always"
              onClick={() => control.change({ target: typedAmount(suggestion.targetMinor, currency) })}
            >
              Use {money(suggestion.targetMinor, currency)}
            </Anchor>
            {suggestion.basis === "history"
              ? `: it was met ${suggestion.timesMet === 1 ? "once" : counted(suggestion.timesMet, "time")} in the last ${counted(suggestion.days, "day")}.`
              : ": a tenth off, as the history offers no better guess."}
          </Hint>
        )}
      </ConditionFields>
      {showsOptions ? (
        <OptionFields
          control={control}
          seriesChoices={watch ? [] : SERIES.filter((name) => listing.supported || offers[name] || name === series)}
          channels={channels ?? []}
          knownTags={tagsOf(queryClient.getQueryData(overviewQuery.queryKey) ?? [])}
        />
      ) : (
        <Anchor component="button" type="button" size="sm" ta="left" onClick={() => setShowsOptions(true)}>
          More options
        </Anchor>
      )}
    </Form>
  );
}
