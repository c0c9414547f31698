import { zipSync } from "fflate";
import readWorkbookSheets from "read-excel-file/node";
import { Refusal } from "../../runtime/refusal.ts";
import { type Choices, refuseManyRows } from "../reading.ts";
import type { Cell } from "./amounts.ts";
import { type Archive, damaged } from "./archive.ts";
import type { Collector } from "./collector.ts";
import { namesProducts } from "./headers.ts";
import { findHeader, isLink, type Line, readTable, SAMPLE_LINES } from "./table.ts";
import { readText } from "./text.ts";

const MOST_CELLS = 20_000_000;

export async function readWorkbook(collector: Collector, archive: Archive, choices: Choices): Promise<void> {
  // The library is given only parts that have passed the archive's limit.
  const parts: Record<string, Buffer> = {};
  for (const name of archive.names.filter((part) => /\.(?:xml|rels)$/.test(part))) {
    const part = (await archive.read(name)) as Buffer;
    parts[name] = part.includes("sheetData") ? checkedSheet(part.toString()) : part;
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

/** Measured in the XML: the library lays out every cell up to the farthest, and a million rows take it long. */
function checkedSheet(xml: string): Buffer {
  // Without the empty cells that only carry a format, and with errors as text, which the library reads as empty.
  const sheet = xml.replace(/<(?:\w+:)?(?:c|row)\b[^<>]*\/>/g, "").replace(/ t="e"(?=[^<>]{0,200}>)/g, ' t="str"');
  let [rows, lastRow, lastColumn] = [0, 0, 0];
  for (const [tag, element] of sheet.matchAll(/<(?:\w+:)?(c|row)\b[^<>]*>(?!\s*<\/)/g)) {
    const [, letters = "", digits] = /\sr\s*=\s*["']([A-Z]*)(\d+)/.exec(tag) ?? [];
    if (element === "row") refuseManyRows(++rows - SAMPLE_LINES);
    lastRow = Math.max(lastRow, Number(digits ?? rows));
    lastColumn = Math.max(
      lastColumn,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (lastRow * Math.max(1, lastColumn) <= MOST_CELLS) return Buffer.from(sheet);
  throw new Refusal("too_large", "A sheet spans more than 20 million cells. Copy its list into a new one.");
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
