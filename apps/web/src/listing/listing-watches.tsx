import { SERIES_NAMES, type Series } from "@lowtide/shared";
import type { Statistics } from "@lowtide/shared/statistics";
import { Button, Group, Text } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { Plus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Listing, Watch } from "../api.ts";
import { Hint, Section } from "../components/page.tsx";
import { toast } from "../components/toasts.tsx";
import { date, dateAndTime } from "../format.ts";
import { describeAwaited, describeRule } from "../watches/describe-rule.ts";
import { NoChannelHint } from "../watches/no-channel-hint.tsx";
import { statusOf } from "../watches/status.ts";
import { StatusBadge } from "../watches/status-badge.tsx";
import { WatchActions } from "../watches/watch-actions.tsx";
import { Explanation } from "./explanation.tsx";
import { WatchForm } from "./watch-form.tsx";

interface Subject {
  listing: Listing;
  series: Series;
  statistics: Statistics | undefined;
}

export function ListingWatches({ watches, ...subject }: Subject & { watches: Watch[] }): ReactNode {
  const [adding, setAdding] = useState(false);
  const hasWatch = watches.length > 0;
  function saved(): void {
    setAdding(false);
    toast("You are watching this product.");
  }
  return (
    <>
      {watches.map((watch, index) => (
        <WatchCard key={watch.id} title={index ? `Watch ${index + 1}` : "Your watch"} watch={watch} {...subject} />
      ))}
      {hasWatch && !adding ? (
        <Button variant="subtle" leftSection={<Plus size={16} />} onClick={() => setAdding(true)}>
          Add another watch
        </Button>
      ) : (
        <Section title="Watch this product">
          <WatchForm {...subject} onSaved={saved} onCancel={hasWatch ? () => setAdding(false) : undefined} />
        </Section>
      )}
    </>
  );
}

function WatchCard({ title, watch, ...subject }: Subject & { title: string; watch: Watch }): ReactNode {
  const { listing } = subject;
  const [open, setOpen] = useState<"form" | "explanation">();
  const close = (): void => setOpen(undefined);
  // The form and the Edit button replace each other, and the focus must not go with them.
  const body = useRef<HTMLDivElement>(null);
  useDidUpdate(() => body.current?.querySelector<HTMLElement>("input:checked, button")?.focus(), [open === "form"]);
  const facts = [
    watch.awaited?.target && `Your target: ${describeAwaited(watch.awaited)}. ${watch.awaited.problem ?? ""}`,
    watch.series !== "new" && `Offer: ${SERIES_NAMES[watch.series]}.`,
    watch.snoozedUntil && `Snoozed until ${dateAndTime(watch.snoozedUntil)}.`,
    watch.boughtAt && `Bought on ${date(watch.boughtAt)}.`,
    watch.endsAt && `End date: ${date(watch.endsAt)}.`,
    ...watch.tags.map((tag) => `#${tag}`),
  ].filter(Boolean);
  const actions = (
    <Group gap={0}>
      <StatusBadge status={statusOf(watch, listing, Date.now())} />
      <WatchActions watch={watch} listing={listing} />
    </Group>
  );
  if (open === "form") {
    const statistics = watch.series === subject.series ? subject.statistics : undefined;
    return (
      <Section title={title} actions={actions}>
        <div ref={body}>
          <WatchForm
            listing={listing}
            series={watch.series}
            statistics={statistics}
            watch={watch}
            onSaved={close}
            onCancel={close}
          />
        </div>
      </Section>
    );
  }
  return (
    <Section title={title} actions={actions}>
      <Text>
        {watch.paused ? "When it is resumed, you" : "You"} are told when it {describeRule(watch, listing.currency)}.
      </Text>
      {facts.length > 0 && <Hint>{facts.join(" ")}</Hint>}
      <NoChannelHint />
      <Group ref={body} gap="xs">
        <Button variant="default" onClick={() => setOpen("form")}>
          Edit
        </Button>
        <Button
          variant="subtle"
          aria-expanded={Boolean(open)}
          onClick={() => setOpen(open ? undefined : "explanation")}
        >
          Why was I not told?
        </Button>
      </Group>
      {open && <Explanation watchId={watch.id} />}
    </Section>
  );
}
