import { DAYS_FOR_A_VERDICT, type Statistics } from "@lowtide/shared/statistics";
import { Table, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { Hint, Section } from "../components/page.tsx";
import { counted, date, money, percent } from "../format.ts";

const SPANS = [
  { name: "last30Days", label: "30 days", days: 30 },
  { name: "last90Days", label: "90 days", days: 90 },
  { name: "last365Days", label: "A year", days: 365 },
  { name: "allTime", label: "All time", days: 0 },
] as const;

function describeVerdict({ verdict, usualMinor, daysOfData }: Statistics, currency: string | null): string {
  if (verdict.kind === "withheld") {
    if (verdict.reason === "no_price") return "There is no price to judge at the moment.";
    return `Too early to judge this price: that takes ${DAYS_FOR_A_VERDICT} days of recent prices. So far: ${counted(daysOfData, "day")}.`;
  }
  const { percentFromUsual } = verdict;
  const usual = money(usualMinor, currency);
  if (percentFromUsual === 0) return `Today's price is about the usual ${usual}.`;
  const side = percentFromUsual < 0 ? "under" : "over";
  return `Today's price is ${percent(Math.abs(percentFromUsual) / 100)} ${side} the usual ${usual}.`;
}

export function StatisticsSection({
  statistics,
  currency,
}: {
  statistics: Statistics;
  currency: string | null;
}): ReactNode {
  const { recordedSince, lowAt, last90Days, allTime } = statistics;
  // A span longer than the history would only repeat "All time", and claim more than is known.
  const spans = SPANS.filter(({ days }) => days < allTime.pricedDays);
  const notes = [
    recordedSince && `Recorded since ${date(recordedSince)}.`,
    lowAt && `Last at its lowest on ${date(lowAt)}.`,
    (last90Days.outOfStockShare ?? 0) >= 0.01 &&
      `Lately out of stock ${percent(last90Days.outOfStockShare ?? 0)} of the time.`,
  ];
  return (
    <Section title="Statistics" description={describeVerdict(statistics, currency)}>
      <Table ta="right" horizontalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>
              <VisuallyHidden>Span</VisuallyHidden>
            </Table.Th>
            {["Lowest", "Average", "Highest"].map((label) => (
              <Table.Th key={label} ta="right">
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {spans.map(({ name, label }) => (
            <Table.Tr key={name}>
              <Table.Th scope="row" fw={400} style={{ whiteSpace: "nowrap" }}>
                {label}
              </Table.Th>
              {(["lowMinor", "meanMinor", "highMinor"] as const).map((figure) => (
                <Table.Td key={figure}>
                  {/* A long amount may part from its currency, to fit a phone. */}
                  {money(statistics[name].prices?.[figure], currency).replace(/(?<=\D)\s|\s(?=\D)/g, " ")}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Hint>{notes.filter(Boolean).join(" ")}</Hint>
    </Section>
  );
}
