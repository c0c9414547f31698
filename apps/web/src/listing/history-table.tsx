import { GAP_NAMES, type Series } from "@lowtide/shared";
import type { ChartLine } from "@lowtide/shared/chart";
import { Button, NativeSelect, Table, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Listing, trpc, useAction } from "../api.ts";
import { dateAndTime, money } from "../format.ts";

const PAGE = 25;

interface TableProperties {
  listing: Listing;
  series: Series;
  currency: string;
  /** The series as Lowtide read it, then the user's private lines of it. */
  lines: readonly [ChartLine, ...ChartLine[]];
  from: number;
  mayConfirm: boolean;
}

/** The chart's data, newest first, with the points that were struck out of it. */
export function HistoryTable({
  listing: { id },
  series,
  currency,
  lines,
  from,
  mayConfirm,
}: TableProperties): ReactNode {
  const [chosen, setChosen] = useState(lines.find((line) => line.points.length > 0)?.label);
  const { label, points, imported } = lines.find((line) => line.label === chosen) ?? lines[0];
  const mayStrike = mayConfirm && !imported;
  const [count, setCount] = useState(PAGE);
  const { data: struckPoints } = useQuery(trpc.prices.struck.queryOptions({ id, series }));
  const strike = useAction(trpc.prices.strike.mutationOptions());
  const start = new Date(from).toISOString();
  const inForce = points.findLastIndex(({ at }) => at <= start);
  const standing = points.slice(Math.max(0, inForce)).map(({ at, priceMinor, gap, reason }) => ({
    at,
    priceMinor,
    text: gap ? (reason ?? GAP_NAMES[gap]) : money(priceMinor, currency),
    struck: false,
  }));
  const struck = (struckPoints?.items ?? [])
    .filter(({ at, priceMinor }) => !imported && at >= start && priceMinor !== null)
    .map(({ at, priceMinor }) => ({ at, priceMinor, text: money(priceMinor, currency), struck: true }));
  // Where a point was struck out, the history holds a gap at the same time.
  const rows = [...new Map([...standing, ...struck].map((row) => [row.at, row])).values()];
  rows.sort((first, second) => (first.at < second.at ? 1 : -1));

  return (
    <>
      {lines.length > 1 && (
        <NativeSelect
          aria-label="Prices to list"
          data={lines.map((line) => line.label)}
          value={label}
          onChange={(event) => setChosen(event.currentTarget.value)}
        />
      )}
      <Table aria-label={`Changes of price: ${label}`} horizontalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>From</Table.Th>
            <Table.Th ta="right">Price</Table.Th>
            {mayStrike && (
              <Table.Th>
                <VisuallyHidden>Correction</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.slice(0, count).map((row) => {
            const action = row.struck ? "Restore" : "Strike out";
            return (
              <Table.Tr key={row.at}>
                <Table.Td>{dateAndTime(row.at)}</Table.Td>
                <Table.Td ta="right">{row.struck ? <del>{row.text}</del> : row.text}</Table.Td>
                {mayStrike && (
                  <Table.Td ta="right" w={104}>
                    {row.priceMinor !== null && (
                      <Button
                        size="compact-sm"
                        variant="subtle"
                        aria-label={`${action} ${row.text} of ${dateAndTime(row.at)}`}
                        onClick={() => strike.mutate({ id, series, at: row.at, struck: !row.struck })}
                      >
                        {action}
                      </Button>
                    )}
                  </Table.Td>
                )}
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
      {rows.length > count && (
        <Button variant="default" onClick={() => setCount(count * 4)}>
          Show older
        </Button>
      )}
    </>
  );
}
