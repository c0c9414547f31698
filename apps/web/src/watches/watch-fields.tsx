import { SERIES_NAMES, type Series, WATCH_KINDS, type WatchKind } from "@lowtide/shared";
import { Checkbox, NativeSelect, Radio, Stack, TagsInput, TextInput } from "@mantine/core";
import type { ChangeEvent, ReactNode } from "react";
import { CurrencySelect } from "../components/currency-select.tsx";
import { Hint } from "../components/page.tsx";
import { canRepeat, type Draft, type DraftErrors, dayOf, KIND_NAMES } from "./draft.ts";

const KIND_HINTS: Partial<Record<WatchKind, string>> = {
  lowest: "You are told each time the price is lower than ever before.",
  restock: "You are told when it goes from out of stock to in stock, at any price.",
};

interface DraftControl {
  draft: Draft;
  errors: DraftErrors;
  change(changes: Partial<Draft>): void;
}

function bind(
  { draft, errors, change }: DraftControl,
  name: Exclude<keyof Draft, "kind" | "series" | "channelIds" | "tags">,
) {
  const onChange = (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void =>
    change({ [name]: event.currentTarget.value });
  return { value: draft[name], error: errors[name], onChange, autoComplete: "off" };
}

interface ConditionProperties {
  control: DraftControl;
  currency: string | null;
  /** The page is being read, so its currency may be known in a moment. */
  isReading: boolean;
  /** With a short history nearly every drop is a new low. */
  offersLowest: boolean;
  /** Shown under the target price. */
  children?: ReactNode;
}

export function ConditionFields({
  control,
  currency,
  isReading,
  offersLowest,
  children,
}: ConditionProperties): ReactNode {
  const { kind } = control.draft;
  const asksCurrency = !currency && (!isReading || control.errors.currency || control.draft.currency);
  const kinds = WATCH_KINDS.filter((offered) => offered !== "lowest" || offersLowest || kind === "lowest");
  return (
    <Stack gap="sm">
      <Radio.Group
        label="Tell me when it"
        value={kind}
        onChange={(chosen) => control.change({ kind: chosen as WatchKind })}
      >
        {kinds.map((offered) => (
          <Radio key={offered} value={offered} label={KIND_NAMES[offered]} mt={8} />
        ))}
      </Radio.Group>
      {kind === "under" && (
        <>
          <TextInput
            label="Target price"
            inputMode="decimal"
            rightSection={<Hint>{currency}</Hint>}
            rightSectionWidth={52}
            {...bind(control, "target")}
          />
          {asksCurrency && (
            <CurrencySelect
              description="No price has shown the shop's currency yet. You are told if it turns out to be another."
              {...bind(control, "currency")}
            />
          )}
          {children}
        </>
      )}
      {kind === "percent" && (
        <TextInput
          label="Drop, in percent"
          description="From the price when the watch starts."
          inputMode="numeric"
          {...bind(control, "percent")}
        />
      )}
      {KIND_HINTS[kind] && <Hint>{KIND_HINTS[kind]}</Hint>}
    </Stack>
  );
}

interface OptionProperties {
  control: DraftControl;
  /** Empty for a watch that exists: its series is fixed. */
  seriesChoices: readonly Series[];
  channels: { id: string; name: string; destination: string | null }[];
  knownTags: string[];
}

export function OptionFields({ control, seriesChoices, channels, knownTags }: OptionProperties): ReactNode {
  const { draft, change } = control;
  return (
    <Stack gap="sm">
      {seriesChoices.length > 1 && (
        <NativeSelect
          label="Offer"
          data={seriesChoices.map((value) => ({ value, label: SERIES_NAMES[value] }))}
          value={draft.series}
          onChange={(event) => change({ series: event.currentTarget.value as Series })}
        />
      )}
      {canRepeat(draft.kind) && (
        <TextInput
          label="Tell me again after a further drop, in percent"
          placeholder="Optional"
          inputMode="numeric"
          {...bind(control, "againPercent")}
        />
      )}
      <TextInput
        label="End date"
        description="For a return window, or a birthday."
        type="date"
        min={dayOf(Date.now())}
        max="9999-12-31"
        {...bind(control, "endsOn")}
      />
      <TagsInput
        label="Tags"
        placeholder="Type a tag, then Enter"
        data={knownTags}
        value={draft.tags}
        onChange={(tags) => change({ tags })}
      />
      {channels.length > 1 && (
        <Checkbox.Group
          label="Channels"
          description="With none ticked, all of them are used."
          value={draft.channelIds}
          onChange={(channelIds) => change({ channelIds })}
        >
          {channels.map(({ id, name, destination }) => (
            <Checkbox key={id} value={id} label={destination ? `${name} (${destination})` : name} mt="xs" />
          ))}
        </Checkbox.Group>
      )}
    </Stack>
  );
}
