// The cells of one row, as the terms of a watch.
import { type Rules, readLink } from "@lowtide/extractors/links";
import { SERIES, splitAmount, WATCH_KINDS } from "@lowtide/shared";
import type { DraftWatch, Field } from "../reading.ts";
import { type AmountClues, type Cell, currencyOfMark, type DecimalMark, numberText, readTarget } from "./amounts.ts";
import type { Collector } from "./collector.ts";
import { plainWord } from "./headers.ts";
import { amazonLink, isAsin } from "./marketplaces.ts";

export interface TableRow {
  place: string;
  text: string;
  cells: Partial<Record<Field, Cell>>;
}

/** What people put in a cell that has no value. */
const NOTHING = /^(?:[-–—]+|n\/?a|null|none)?$/i;
const YES = /^(?:true|yes|y|x|1|ja|wahr|oui|vrai|si|sim|verdadero|vero)$/;
const NO = /^(?:false|no|n|0|nein|falsch|non|faux|nao|falso)$/;
const USED = /^(?:gebraucht|occasion|usado|usato)$/;
const NEW = /^(?:neu|neuf|nuevo|nuovo|novo)$/;

export function addTableRow(collector: Collector, { place, text, cells }: TableRow, mark: DecimalMark): void {
  const filled = Object.entries(cells).filter(([, cell]) => cell !== undefined && !NOTHING.test(String(cell)));
  const read = readCells(Object.fromEntries(filled), mark, collector.rules);
  if (typeof read === "string") collector.reject(place, text, read);
  else collector.add({ place, text, ...read });
}

/** Here and below, a string is the reason to reject the row. */
function readCells(
  cells: TableRow["cells"],
  mark: DecimalMark,
  rules: Rules,
): { link: string; watch: DraftWatch } | string {
  const given = String(cells.link ?? cells.asin ?? "");
  if (given === "") return "It has no link.";
  if (isAsin(given) && cells.marketplace === undefined) {
    return "An ASIN needs its marketplace. Choose one, such as amazon.com, or add a column for it.";
  }
  const link = isAsin(given) ? amazonLink(given, String(cells.marketplace), rules) : given;
  if (!link) return `"${cells.marketplace}" is no Amazon marketplace that Lowtide knows.`;

  const known = (): string | null => {
    const read = readLink(link, rules);
    return read.kind === "listing" ? read.listing.currency : null;
  };
  const terms = readTerms(cells, { mark, known });
  const details = readDetails(cells);
  if (typeof terms === "string") return terms;
  if (typeof details === "string") return details;
  return { link, watch: { ...terms, ...details } };
}

function readTerms(cells: TableRow["cells"], clues: AmountClues): DraftWatch | string {
  const isPercent = String(cells.target).includes("%");
  const [target, percent] = isPercent ? [undefined, cells.target] : [cells.target, cells.percent];
  const implied = target === undefined ? (percent === undefined ? undefined : "percent") : "under";
  const kind = cells.kind === undefined ? implied : WATCH_KINDS.find((name) => name === plainWord(cells.kind ?? ""));
  if (!kind) return cells.kind === undefined ? {} : `"${cells.kind}" is no kind of watch: ${WATCH_KINDS.join(", ")}.`;
  if (kind === "percent") {
    const whole = readPercent(percent ?? "");
    return typeof whole === "string" ? whole : { kind, percent: whole };
  }
  if (kind !== "under") return { kind };
  if (target === undefined) return "A watch of the kind under needs a target.";

  const unit = String(cells.currency ?? "");
  const named = currencyOfMark(unit);
  if (!named && !splitAmount(`1 ${unit}`).ok) return `"${unit}" is no currency. Write a code such as EUR.`;
  const awaited = readTarget(target, { ...clues, named, sign: named ? undefined : unit });
  return typeof awaited === "string" ? awaited : { kind, awaited };
}

function readDetails({ againPercent, series, tags, paused }: TableRow["cells"]): DraftWatch | string {
  const details: DraftWatch = {};
  if (againPercent !== undefined) {
    const whole = readPercent(againPercent);
    if (typeof whole === "string") return whole;
    details.againPercent = whole;
  }
  if (series !== undefined) {
    const word = plainWord(series).replace(USED, "used").replace(NEW, "new");
    details.series = SERIES.find((name) => name === word);
    if (!details.series) return `"${series}" is no series: ${SERIES.join(", ")}.`;
  }
  if (paused !== undefined) {
    details.paused = YES.test(plainWord(paused));
    if (!details.paused && !NO.test(plainWord(paused))) return `Paused must be yes or no, not "${paused}".`;
  }
  if (tags !== undefined)
    details.tags = String(tags)
      .split(/[,;|\n]/)
      .flatMap((tag) => tag.replace(/\p{Cc}/gu, " ").trim() || []);
  return details;
}

/** A spreadsheet keeps 15% as 0.15. */
function readPercent(cell: Cell): number | string {
  const text = typeof cell === "number" ? numberText(cell < 1 ? cell * 100 : cell) : cell;
  const whole = Number(/^-?(\d{1,2})(?:[.,]0+)?\s*%?$/.exec(text)?.[1]);
  return whole >= 1 ? whole : `"${cell}" is not a whole percentage from 1 to 99.`;
}
