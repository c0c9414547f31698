import { Checkbox, Group, NativeSelect, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type Fields, Form } from "../components/form.tsx";
import { Section } from "../components/page.tsx";
import { counted, locale, timeZone } from "../format.ts";
import { useMe } from "../session.ts";
import { useSaveSettings } from "./use-save-settings.ts";

const DIGEST_SECONDS = [0, 60, 300, 900, 3600];
// 1 January 2024 was a Monday.
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) => ({
  value: String(day),
  label: `${new Date(2024, 0, day).toLocaleDateString("en", { weekday: "long" })}s`,
}));

const clock = (minute: number): string => new Date(minute * 60_000).toISOString().slice(11, 16);
const minuteOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

function describeDigest(seconds: number): string {
  if (seconds === 0) return "Never: send each one at once";
  return `Within ${seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second")}`;
}

export function Timing(): ReactNode {
  const me = useMe();
  const save = useSaveSettings();
  const submit = (field: Fields): void =>
    save.mutate({
      locale,
      timeZone: field("timeZone"),
      digestSeconds: Number(field("digestSeconds")),
      quietHours: field("from") ? { from: minuteOf(field("from")), to: minuteOf(field("to")) } : null,
      summary: field("at") ? { minute: minuteOf(field("at")), weekday: Number(field("weekday")) || undefined } : null,
      dailyCap: field("dailyCap") ? Number(field("dailyCap")) : null,
    });
  return (
    <Section title="When you are told" description="An alert that has waited is sent only if the price still holds.">
      <Form status={save} submit="Save" onSubmit={submit}>
        <NativeSelect
          name="digestSeconds"
          label="Gather alerts into a digest"
          description="The first goes at once. Those that follow it become one message."
          defaultValue={me.digestSeconds}
          data={[...new Set([...DIGEST_SECONDS, me.digestSeconds])].map((seconds) => ({
            value: String(seconds),
            label: describeDigest(seconds),
          }))}
        />
        <Optional label="Quiet hours" description="Alerts wait until they end." isOn={me.quietHours !== null}>
          <TimeField name="from" label="From" minute={me.quietHours?.from ?? 22 * 60} />
          <TimeField name="to" label="Until" minute={me.quietHours?.to ?? 7 * 60} />
        </Optional>
        <Optional
          label="Only a summary"
          description="All alerts wait for one message a day or a week."
          isOn={me.summary !== null}
        >
          <NativeSelect
            name="weekday"
            label="Day"
            data={[{ value: "", label: "Every day" }, ...WEEKDAYS]}
            defaultValue={me.summary?.weekday}
          />
          <TimeField name="at" label="Time" minute={me.summary?.minute ?? 18 * 60} />
        </Optional>
        <Optional
          label="A daily cap"
          description="Further alerts wait, and become one digest."
          isOn={me.dailyCap !== null}
        >
          <TextInput
            name="dailyCap"
            label="Messages a day"
            type="number"
            min={1}
            max={1000}
            defaultValue={me.dailyCap ?? 10}
            required
          />
        </Optional>
        <NativeSelect
          name="timeZone"
          label="Time zone"
          description={me.timeZone !== timeZone && `This device is on ${timeZone}.`}
          defaultValue={me.timeZone}
          data={[...new Set([me.timeZone, timeZone, ...Intl.supportedValuesOf("timeZone")])]}
        />
      </Form>
    </Section>
  );
}

function TimeField({ minute, ...field }: { name: string; label: string; minute: number }): ReactNode {
  return <TextInput type="time" defaultValue={clock(minute)} {...field} required />;
}

interface OptionalProperties {
  label: string;
  description: string;
  isOn: boolean;
  children: ReactNode;
}

/** A setting that is off has no fields in the form. */
function Optional({ isOn, children, ...words }: OptionalProperties): ReactNode {
  const [checked, setChecked] = useState(isOn);
  return (
    <>
      <Checkbox {...words} checked={checked} onChange={(event) => setChecked(event.currentTarget.checked)} />
      {checked && (
        <Group grow pl={32}>
          {children}
        </Group>
      )}
    </>
  );
}
