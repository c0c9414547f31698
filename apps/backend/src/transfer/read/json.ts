import { Refusal } from "../../runtime/refusal.ts";
import { EXPORT_FORMAT } from "../export-format.ts";
import { type Choices, refuseManyRows } from "../reading.ts";
import type { Collector } from "./collector.ts";
import { readKeepaProducts, readKeepaTrackings } from "./keepa.ts";
import { readOwnExport } from "./own-export.ts";
import { readPriceBuddy } from "./price-buddy.ts";
import { readTable } from "./table.ts";

export function readJson(collector: Collector, text: string, choices: Choices): void {
  const documents = parseDocuments(text);
  const items = documents.flatMap(itemsOf);
  refuseManyRows(items.length);
  const has = (...names: string[]): boolean => items.some((item) => names.some((name) => name in Object(item)));
  if (Object(documents[0]).format === EXPORT_FORMAT) readOwnExport(collector, documents[0]);
  else if (has("mainDomainId")) readKeepaTrackings(collector, items);
  else if (has("domainId")) readKeepaProducts(collector, items);
  else if (has("price_cache", "notify_price")) readPriceBuddy(collector, items);
  else readRecords(collector, items, choices);
}

/** One document, or one on each line, as when the pages of a reply are saved in turn. */
function parseDocuments(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch (error) {
    try {
      return text
        .trim()
        .split(/(?<=[}\]])(?:\s*\n)(?=[{[])/)
        .map((part) => JSON.parse(part));
    } catch {
      const where = /\(line .*\)/.exec((error as Error).message)?.[0] ?? "";
      throw new Refusal("invalid", `This file starts as JSON, but is damaged or cut short ${where}`.trim().concat("."));
    }
  }
}

/** An API's reply, a list of replies, or bare items. */
function itemsOf(document: unknown): unknown[] {
  const listIn = (reply: unknown): unknown => {
    const { products, trackings, data, items } = Object(reply);
    return products ?? trackings ?? data ?? items ?? reply;
  };
  return [document].flat().flatMap(listIn);
}

/** Any other list is a table, with its field names as the header. */
function readRecords(collector: Collector, items: unknown[], choices: Choices): void {
  collector.reading.format = "JSON list";
  const records = items.map(
    (item): Record<string, unknown> => (typeof item === "string" ? { url: item } : Object(item)),
  );
  const names = [...new Set(records.flatMap(Object.keys))].slice(0, 100);
  const cellOf = (value: unknown): string | number =>
    typeof value === "number"
      ? value
      : [value]
          .flat()
          .filter((part) => typeof part !== "object")
          .join();
  const lines = records.map((record, index) => ({
    number: index + 1,
    cells: names.map((name) => cellOf(record[name])),
  }));
  readTable(collector, [{ number: 0, cells: names }, ...lines], choices);
}
