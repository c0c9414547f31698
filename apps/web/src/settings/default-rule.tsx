import { NativeSelect, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type Fields, Form } from "../components/form.tsx";
import { Section } from "../components/page.tsx";
import { type Me, useMe } from "../session.ts";
import { canRepeat, KIND_NAMES } from "../watches/draft.ts";
import { useSaveSettings } from "./use-save-settings.ts";

const KINDS: Me["defaultRule"]["kind"][] = ["percent", "lowest", "restock"];
const PERCENT_FIELD = { type: "number", min: 1, max: 99 };

export function DefaultRule(): ReactNode {
  const { defaultRule } = useMe();
  const [kind, setKind] = useState(defaultRule.kind);
  const save = useSaveSettings();
  function submit(field: Fields): void {
    const [percent, againPercent] = ["percent", "againPercent"].map((name) => Number(field(name)) || undefined);
    save.mutate({ defaultRule: { kind, percent, againPercent } });
  }
  return (
    <Section title="Default rule" description="For products that you add with no target, such as a pasted list.">
      <Form status={save} submit="Save" onSubmit={submit}>
        <NativeSelect
          label="Tell me when it"
          data={KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))}
          value={kind}
          onChange={(event) => setKind(event.currentTarget.value as typeof kind)}
        />
        {kind === "percent" && (
          <TextInput
            name="percent"
            label="Drop, in percent"
            required
            defaultValue={defaultRule.percent ?? 10}
            {...PERCENT_FIELD}
          />
        )}
        {canRepeat(kind) && (
          <TextInput
            name="againPercent"
            label="Tell me again after a further drop, in percent"
            placeholder="Optional"
            defaultValue={defaultRule.againPercent}
            {...PERCENT_FIELD}
          />
        )}
      </Form>
    </Section>
  );
}
