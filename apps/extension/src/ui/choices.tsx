import type { ReactNode } from "react";

interface ChoicesProperties<Value> {
  name: string;
  options: readonly (readonly [value: Value, label: string])[];
  chosen: Value;
  onChoose(value: Value): void;
}

export function Choices<Value>({ name, options, chosen, onChoose }: ChoicesProperties<Value>): ReactNode {
  return (
    <fieldset className="choices" aria-label={name}>
      {options.map(([value, label]) => (
        <button key={String(value)} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
