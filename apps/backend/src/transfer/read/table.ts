// Finds a table's header and columns, whatever stands above it, and reads its rows.
import { Refusal } from "../../runtime/refusal.ts";
import { type Choices, FIELDS, type Field, refuseManyRows } from "../reading.ts";
import { type Cell, decimalMarkOf, isAmount } from "./amounts.ts";
import type { Collector } from "./collector.ts";
import { columnsNamed, isJustPrice, namesProducts, plainWord, unitOf } from "./headers.ts";
import { isAsin } from "./marketplaces.ts";
import { addTableRow } from "./table-row.ts";

export interface Line {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: Cell[];
}

type Mapping = Partial<Record<Field, number>>;

/** How many lines are looked at to tell what a file is. */
export const SAMPLE_LINES = 100;
const MOST_COLUMNS = 1000;
const LINK = /^<?(?:https?:\/\/|(?:[\w-]+\.)+[a-z]{2,}[/:])\S+$/i;

export function isLink(cell: Cell): boolean {
  return typeof cell === "string" && (LINK.test(cell.slice(0, 300)) || (/^b0/i.test(cell) && isAsin(cell)));
}

/** The header's index, or -1: the best-named line above the first link, or else the last one as wide as that. */
export function findHeader(lines: Line[]): number {
  const sample = lines.slice(0, SAMPLE_LINES);
  const linked = sample.findIndex(({ cells }) => cells.some(isLink));
  const scores = sample
    .slice(0, linked < 0 ? undefined : linked)
    .map(({ cells }) => Object.keys(columnsNamed(cells)).length + (namesProducts(cells) ? FIELDS.length : 0));
  const best = Math.max(0, ...scores);
  if (best > 0) return scores.lastIndexOf(best);
  const above = sample[linked - 1]?.cells.filter(Boolean) ?? [];
  return above.length > 1 && !above.some(isAmount) ? linked - 1 : -1;
}

/** `separator` is what parted the cells, if they came from text. */
export function readTable(collector: Collector, lines: Line[], choices: Choices, separator?: string): void {
  const headerAt = findHeader(lines);
  const header = lines[headerAt]?.cells ?? [];
  const headerText = header.join();
  const body = lines.slice(headerAt + 1).filter(({ cells }) => cells.join() !== headerText);
  refuseManyRows(body.length);
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  if (width > MOST_COLUMNS) throw new Refusal("too_large", "A table can have 1,000 columns.");
  const columns = Array.from({ length: width }, (_, column) => ({
    name: String(header[column] || `Column ${column + 1}`).slice(0, 100),
    filled: body.flatMap(({ cells }) => (cells[column] === "" ? [] : (cells[column] ?? []))),
  }));
  const mapping = mapColumns(collector, { header, columns }, choices);
  collector.reading.table = {
    columns: columns.map(({ name, filled }) => ({ name, sample: String(filled[0] ?? "").slice(0, 100) })),
    mapping: Object.fromEntries(Object.entries(mapping).map(([field, column]) => [field, column + 1])),
  };

  const { target = -1 } = mapping;
  const amounts = columns.filter(({ filled }) => holdsAmounts(filled)).flatMap(({ filled }) => filled);
  const mark = choices.decimal ?? decimalMarkOf(columns[target]?.filled ?? []) ?? decimalMarkOf(amounts);
  const defaults = { marketplace: choices.marketplace, currency: unitOf(header[target]) };
  for (const { number, cells } of body) {
    const row = { place: `Row ${number}`, text: cells.join(separator ?? "\t") };
    const spills = headerAt >= 0 ? cells.length > header.length : isSplitAmount(cells[target], cells[target + 1]);
    if (separator === "," && spills) {
      collector.reject(row.place, row.text, "It has more cells than expected. Put quotes around a value with a comma.");
      continue;
    }
    const given = Object.entries(mapping).flatMap(([field, column]) =>
      (cells[column] ?? "") === "" ? [] : [[field, cells[column]]],
    );
    addTableRow(collector, { ...row, cells: { ...defaults, ...Object.fromEntries(given) } }, mark);
  }
}

interface Layout {
  header: Cell[];
  columns: { name: string; filled: Cell[] }[];
}

function mapColumns(collector: Collector, { header, columns }: Layout, choices: Choices): Mapping {
  const mapping = columnsNamed(header);
  const links = columns.map(({ filled }) => filled.slice(0, SAMPLE_LINES).filter(isLink).length);
  if (!namesProducts(header) && Math.max(...links) > 0) mapping.link = links.indexOf(Math.max(...links));
  const taken = Object.values(mapping);
  const spare = columns.filter(({ filled }, column) => !taken.includes(column) && holdsAmounts(filled));
  // Under a header, a number may as well be today's price, which as a target would alert at once.
  const first = columns[(mapping.link ?? 0) + 1];
  if (header.length === 0 && spare[0] && (spare.length === 1 || columns.length === 3)) {
    mapping.target = columns.indexOf(spare.length === 1 ? spare[0] : (first ?? spare[0]));
  }

  for (const field of FIELDS) {
    const choice = choices.columns?.[field];
    if (choice === "") delete mapping[field];
    else if (choice !== undefined) mapping[field] = chosenColumn(columns, choice);
  }
  const price = choices.columns?.target === undefined && header[mapping.target ?? -1];
  if (price && isJustPrice(price))
    collector.note(`The column "${price}" is taken as your target, not as today's price.`);
  if ((mapping.link ?? mapping.asin) === undefined) collector.note("No column of links was found. Choose one.");
  if (mapping.target === undefined && choices.columns?.target === undefined && spare.length > 0) {
    const names = spare.slice(0, 5).map(({ name }) => `"${name}"`);
    collector.note(
      `No column is named as the target, so your default rule applies. You can choose ${names.join(" or ")}.`,
    );
  }
  return mapping;
}

function chosenColumn(columns: Layout["columns"], choice: string): number {
  const names = columns.map(({ name }) => name);
  const exact = /^[1-9]\d*$/.test(choice) ? Number(choice) - 1 : names.indexOf(choice);
  const column = exact >= 0 ? exact : names.map(plainWord).indexOf(plainWord(choice));
  if (names[column] !== undefined) return column;
  throw new Refusal("invalid", `There is no column ${choice}. The columns are: ${names.slice(0, 30).join(", ")}.`);
}

function holdsAmounts(filled: Cell[]): boolean {
  const sample = filled.slice(0, SAMPLE_LINES);
  return sample.filter(isAmount).length * 2 > sample.length;
}

/** 12,50 with no quotes around it. */
function isSplitAmount(whole: Cell | undefined, next: Cell | undefined): boolean {
  return /\d$/.test(String(whole)) && /^\d/.test(String(next));
}
