import { zipSync } from "fflate";
import readWorkbookSheets from "read-excel-file/node";
import { type Choices, refuseManyRows } from "../reading.ts";
import type { Cell } from "./amounts.ts";
import { type Archive, damaged } from "./archive.ts";
import type { Collector } from "./collector.ts";
import { namesProducts } from "./headers.ts";
import { findHeader, isLink, type Line, readTable, SAMPLE_LINES } from "./table.ts";
import { readText } from "./text.ts";

export async function readWorkbook(collector: Collector, archive: Archive, choices: Choices): Promise<void> {
  // The library is given only parts that have passed the archive's limit.
  const parts: Record<string, Buffer> = {};
  for (const name of archive.names.filter((part) => /\.(?:xml|rels)$/.test(part))) {
    const part = (await archive.read(name)) as Buffer;
    refuseManyRows(filledRows(part) - SAMPLE_LINES);
    parts[name] = withErrorsAsText(part);
  }
  const sheets = await readWorkbookSheets(Buffer.from(zipSync(parts, { level: 0 }))).catch(damaged);
  const tables = sheets.map(({ sheet, data }) => ({ sheet, lines: linesOf(data) }));
  const linked = tables.filter(({ lines }) => hasLinks(lines));
  const { sheet, lines = [] } = linked[0] ?? tables[0] ?? {};
  if (linked.length > 1) collector.note(`Only the sheet "${sheet}" is read. Save each of the others by itself.`);
  // A CSV that was opened with the wrong separator has all of each row in its first cell.
  if (lines.every(({ cells }) => cells.length === 1)) readText(collector, asText(lines), choices);
  else readTable(collector, lines, choices);
  collector.reading.format = "Excel workbook";
}

/** The library reads #REF! as an empty cell, and its row would take the default rule unnoticed. */
function withErrorsAsText(part: Buffer): Buffer {
  return part.includes(' t="e"') ? Buffer.from(part.toString().replace(/(<c\b[^<>]* t=)"e"/g, '$1"str"')) : part;
}

/** Counted in the XML, since parsing a sheet of a million rows is not quick. */
function filledRows(part: Buffer): number {
  let count = 0;
  for (let at = part.indexOf("</c>"); at >= 0; at = part.indexOf("</c>", at)) {
    count += 1;
    at = part.indexOf("</row>", at);
    if (at < 0) break;
  }
  return count;
}

function linesOf(rows: unknown[][]): Line[] {
  return rows.flatMap((row, index) => {
    const cells = row.slice(0, row.findLastIndex((value) => value !== null && value !== "") + 1).map(cellOf);
    return cells.length > 0 ? { number: index + 1, cells } : [];
  });
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  return typeof value === "number" ? value : String(value ?? "");
}

function hasLinks(lines: Line[]): boolean {
  const isNamed = namesProducts(lines[findHeader(lines)]?.cells ?? []);
  return isNamed || lines.slice(0, SAMPLE_LINES).some(({ cells }) => cells.some(isLink));
}

function asText(lines: Line[]): string {
  return lines
    .map(({ number, cells }, index) => "\n".repeat(number - (lines[index - 1]?.number ?? 1)) + cells)
    .join("");
}
