import type { Preview } from "@lowtide/backend/transfer/preview";
import type { Field } from "@lowtide/backend/transfer/reading";
import { Anchor, NativeSelect, SimpleGrid, Stack } from "@mantine/core";
import { type ChangeEvent, type ReactNode, useState } from "react";
import type { Choices } from "./upload.ts";

const FIELD_NAMES: Record<Field, string> = {
  link: "Link",
  target: "Target price",
  asin: "ASIN",
  marketplace: "ASIN's marketplace",
  currency: "Currency",
  kind: "Kind of watch",
  percent: "Drop in percent",
  againPercent: "Further drop in percent",
  series: "New or used",
  tags: "Tags",
  paused: "Paused",
};
const DECIMAL_MARKS = [
  { value: "", label: "As the file shows" },
  { value: "point", label: "Point: 1,234.50" },
  { value: "comma", label: "Comma: 1.234,50" },
];

interface MapperProperties {
  preview: Preview;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** Each question is asked only of a file that raises it. */
export function ColumnMapper({
  preview: { table, rejections, marketplaces },
  choices,
  onChange,
}: MapperProperties): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const raises = (words: string): boolean => rejections.some(({ reason }) => reason.includes(words));
  const control = (name: string, found = "") => ({
    value: choices[name] ?? found,
    onChange: (event: ChangeEvent<HTMLSelectElement>) => onChange({ ...choices, [name]: event.currentTarget.value }),
  });
  const columns = (table?.columns ?? []).map(({ name, sample }, index) => ({
    value: String(index + 1),
    label: sample ? `${name} (${sample.length > 28 ? `${sample.slice(0, 27)}…` : sample})` : name,
  }));
  const all = table ? (Object.keys(FIELD_NAMES) as Field[]) : [];
  const shown = all.filter((field, index) => showsAll || index < 2 || table?.mapping[field] || field in choices);
  return (
    <Stack gap="xs">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        {shown.map((field) => (
          <NativeSelect
            key={field}
            label={FIELD_NAMES[field]}
            data={[{ value: "", label: "No column" }, ...columns]}
            {...control(field, String(table?.mapping[field] ?? ""))}
          />
        ))}
        {("decimal" in choices || raises("decimal mark")) && (
          <NativeSelect label="Decimal mark" data={DECIMAL_MARKS} {...control("decimal")} />
        )}
        {("asinMarketplace" in choices || raises("needs its marketplace")) && (
          <NativeSelect
            label="Marketplace for ASINs"
            data={[{ value: "", label: "Choose one" }, ...marketplaces]}
            {...control("asinMarketplace")}
          />
        )}
      </SimpleGrid>
      {shown.length < all.length && (
        <Anchor component="button" type="button" size="sm" w="fit-content" onClick={() => setShowsAll(true)}>
          More columns
        </Anchor>
      )}
    </Stack>
  );
}
