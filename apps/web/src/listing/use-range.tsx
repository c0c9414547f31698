import { DAY } from "@lowtide/shared";
import { Group, SegmentedControl } from "@mantine/core";
import { type ReactNode, useState } from "react";

const RANGE_DAYS: Record<string, number> = { Week: 7, Month: 30, "3 months": 90, Year: 365, All: 36_500 };

/** How far back a chart goes, and the control that chooses it. */
export function useRange(): { range: string; from: number; picker: ReactNode } {
  const [range, setRange] = useState("3 months");
  const picker = (
    <Group>
      <SegmentedControl aria-label="Range" size="xs" data={Object.keys(RANGE_DAYS)} value={range} onChange={setRange} />
    </Group>
  );
  return { range, from: Date.now() - (RANGE_DAYS[range] ?? 0) * DAY, picker };
}
