// Text is a table when some separator makes one of it, and otherwise lines with links in them.
import Papa from "papaparse";
import { Refusal } from "../../runtime/refusal.ts";
import { type Choices, refuseManyRows } from "../reading.ts";
import { decimalMarkOf, isAmount } from "./amounts.ts";
import type { Collector } from "./collector.ts";
import { columnsNamed, namesProducts } from "./headers.ts";
import { isAsin } from "./marketplaces.ts";
import { findHeader, isLink, type Line, readTable, SAMPLE_LINES } from "./table.ts";
import { addTableRow } from "./table-row.ts";

/** On a tie the earlier wins: a comma is the likeliest to be part of a value. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_LENGTH = 1024 * 1024;
/** What a spreadsheet must not take for a formula is written with an apostrophe before it. */
const ESCAPED = /^'(?=[=+\-@])/;

export function readText(collector: Collector, raw: string, choices: Choices): void {
  const text = raw.replace(/\r+\n?/g, "\n").replace(/^sep=.$/im, "");
  const scores = SEPARATORS.map((separator) => tableScore(split(text.slice(0, SAMPLE_LENGTH), separator, true)));
  const best = Math.max(...scores);
  const separator = SEPARATORS[scores.indexOf(best)] as string;
  collector.reading.format = best > 0 ? "Table" : "List of links";
  if (best > 0) readTable(collector, split(text, separator, false), choices, separator);
  else readLines(collector, text, choices);
}

/** The lines that hold anything, without their last empty cells. */
function split(text: string, delimiter: string, isSample: boolean): Line[] {
  const lines: Line[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors }, parser) {
      number += 1;
      // Such a cell swallows the rows after it.
      if (errors.length > 0 && !isSample && data.some((cell) => cell.trimEnd().includes("\n"))) {
        throw new Refusal("invalid", `Row ${number} opens a quote and does not close it. Close it or remove it.`);
      }
      const cells = data.map((cell) =>
        cell
          .trim()
          .replace(/^"(.*)"$/, "$1")
          .replace(ESCAPED, ""),
      );
      cells.length = cells.findLastIndex(Boolean) + 1;
      if (cells.length > 0) lines.push({ number, cells });
      if (isSample && lines.length >= SAMPLE_LINES) parser.abort();
      refuseManyRows(lines.length - SAMPLE_LINES);
    },
  });
  return lines;
}

/** Zero when this is no table. */
function tableScore(lines: Line[]): number {
  const header = lines[findHeader(lines)]?.cells ?? [];
  const named = header.length > 1 ? Object.keys(columnsNamed(header)).length : 0;
  const parted = lines.filter(({ cells }) => cells.length > 1 && cells.some(isLink));
  // With no header, a comma in a link or in a sentence must not make a table.
  const rows = header.length > 1 ? parted : parted.filter(({ cells }) => cells.some(isAmount));
  const isTable = named > 0 || rows.length * 2 > lines.length - Math.max(0, findHeader(lines) + 1);
  return isTable ? named * SAMPLE_LINES + rows.length : 0;
}

function readLines(collector: Collector, text: string, { decimal, marketplace }: Choices): void {
  const rows: { place: string; text: string; link: string; target?: string }[] = [];
  for (const [index, whole] of text.split("\n").entries()) {
    const line = whole.trim().replace(/^"(.*)"$|[,;\t|]$/, "$1");
    if (!/[\p{L}\d]/u.test(line) || namesProducts([line])) continue;
    for (const found of linksIn(line)) refuseManyRows(rows.push({ place: `Line ${index + 1}`, text: line, ...found }));
  }
  const mark = decimal ?? decimalMarkOf(rows.flatMap(({ target }) => target ?? []));
  for (const { link, target, ...row } of rows)
    addTableRow(collector, { ...row, cells: { link, target, marketplace } }, mark);
}

/** A target is an amount that alone follows a link. A price in a shop's share text is none. */
function linksIn(line: string): { link: string; target?: string }[] {
  const words = line.split(/\s+|[,;|](?=https?:|b0\w{8}\b)|[;|](?=[^;|=]{0,40}$)/i).filter(Boolean);
  const links = words
    .map((word) => word.replace(/[,;]$/, ""))
    .filter((word) => isLink(word) || (isAsin(word) && words.length === 1));
  if (links.length > 1) return links.map((link) => ({ link }));
  const [link = "", ...rest] = words;
  if (!isLink(link)) return [{ link: line }];
  const target = rest.join(" ").replace(/^[-–:,;=] /, "");
  if (isAmount(target) || /^-?[\d.,]+ ?%?$/.test(target)) return [{ link: links[0] ?? link, target }];
  const [, before, after] = /^(\S+?),"?(\d+[.,]\d\d)"?$/.exec(line) ?? [];
  return [before ? { link: before, target: after } : { link: line }];
}
