// A file's amounts, whose separators are settled by the file as a whole.
import { CURRENCY_CODES, currencyDecimals, splitAmount, TWO_WAYS, toPlainDecimal, unambiguous } from "@lowtide/shared";
import type { Awaited } from "../../storage/records/watches.ts";
import type { Choices, DraftWatch } from "../reading.ts";

export type Cell = string | number;
export type DecimalMark = Choices["decimal"];

const SCIENTIFIC = /^\d(?:[.,]\d+)?e[+-]\d\d$/i;

export function isAmount(cell: Cell): boolean {
  return typeof cell === "number" || splitAmount(cell).ok;
}

/** A number as a spreadsheet shows it, with the noise of binary fractions gone. */
export function numberText(value: number): string {
  return String(Number(value.toPrecision(15)));
}

/** The decimal mark that these cells show, if they show one and agree. */
export function decimalMarkOf(cells: Iterable<Cell>): DecimalMark {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    const split = typeof cell === "string" ? splitAmount(cell) : undefined;
    if (!split?.ok || TWO_WAYS.test(split.number)) continue;
    const separator = /[.,](?=\d+$)/.exec(split.number)?.[0];
    const decimal = toPlainDecimal(split.number);
    if (separator && decimal) marks.add(decimal.includes(".") === (separator === ".") ? "point" : "comma");
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

export interface AmountClues {
  mark: DecimalMark;
  /** The currency that the file names for it. */
  named?: string;
  /** A sign such as "$" that the file gives apart from it. */
  sign?: string;
  /** The marketplace's currency. */
  known(): string | null;
}

/** A target that can be read in only one way, or the reason why this cell gives none. */
export function readTarget(given: Cell, { mark, named, sign, known }: AmountClues): Awaited | string {
  const cell = SCIENTIFIC.test(String(given)) ? Number(String(given).replace(",", ".")) : given;
  const split = splitAmount(typeof cell === "number" ? numberText(cell) : cell);
  if (!split.ok) return split.message;
  const { number, refuse } = split;
  const marks = split.marks.some(Boolean) ? split.marks : [sign ?? ""];
  const currency = named ?? marks.map(currencyOfMark).find(Boolean);
  let decimal = toPlainDecimal(number);
  const [, whole, separator, rest] = TWO_WAYS.exec(number) ?? [];
  if (separator) {
    const code = known() ?? currency;
    const isWhole = (code && currencyDecimals(code) === 0) || (separator === "," && /^[$£]$/.test(marks[0] ?? ""));
    const settled = typeof cell === "number" ? "point" : mark;
    if (!settled && !isWhole) {
      const ways = `${whole}${rest} or ${whole}${separator}${rest}0`;
      return refuse(
        `is ambiguous: nothing shows whether "${separator}" is the decimal mark. Write ${ways}, or choose the decimal mark.`,
      ).message;
    }
    if (separator === (settled && { point: ".", comma: "," }[settled])) decimal = `${whole}.${rest}0`;
  }
  if (decimal === null) return refuse("has separators that fit no number format.").message;
  if (Number(decimal) === 0) return refuse("is zero. Leave it empty to use your default rule.").message;
  return { target: [marks[0], unambiguous(decimal), marks[1]].join(" ").trim(), currency };
}

/** For trackers that keep a target as a number in major units. */
export function underTarget(amount: number, currency: string | undefined): DraftWatch {
  return { kind: "under", awaited: { target: unambiguous(numberText(amount)), currency } };
}

/** Only a mark that one currency has: "$" names none. */
export function currencyOfMark(mark: string): string | undefined {
  const code = /^(?:€|euros?)$/i.test(mark) ? "EUR" : mark.normalize("NFKC").toUpperCase().replace(/[\s.]/g, "");
  return CURRENCY_CODES.has(code) ? code : undefined;
}

/** For trackers that allow any percentage. Rounding down tells a little early, and never late. */
export function percentDrop(percent: number): DraftWatch {
  return { kind: "percent", percent: Math.min(99, Math.max(1, Math.floor(percent))) };
}
