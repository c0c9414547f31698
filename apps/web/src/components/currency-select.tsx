import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import type { ReactNode } from "react";

const names = new Intl.DisplayNames("en", { type: "currency" });
const CHOICES = [
  { value: "", label: "Choose one" },
  ...Intl.supportedValuesOf("currency").map((value) => ({ value, label: `${value} · ${names.of(value)}` })),
];

export function CurrencySelect(properties: NativeSelectProps): ReactNode {
  return <NativeSelect label="Currency" data={CHOICES} {...properties} />;
}
