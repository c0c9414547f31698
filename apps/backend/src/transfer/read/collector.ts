import { type Rules, readLink } from "@lowtide/extractors/links";
import type * as z from "zod";
import { tagsField } from "../../runtime/fields.ts";
import { inCurrency } from "../../watches/awaited-currency.ts";
import { type DraftWatch, type Entry, type Reading, refuseManyRows, rejection } from "../reading.ts";

export type Row = Omit<Entry, "listing"> & { text?: string };

/** Gathers a file's rows. Every reader's links, targets and tags are judged here, and so in one way. */
export class Collector {
  readonly reading: Reading = { format: "", entries: [], rejections: [], notes: [] };
  readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  add({ text, ...row }: Row): void {
    const entry = judged(row, this.rules);
    if (typeof entry === "string") this.reject(row.place, text ?? row.link, entry);
    else this.reading.entries.push(entry);
  }

  reject(place: string, text: string, reason: string): void {
    this.reading.rejections.push(rejection(place, text, reason));
  }

  note(text: string): void {
    if (!this.reading.notes.includes(text)) this.reading.notes.push(text);
  }

  /** Reads the items that have the schema's shape, and rejects each of the others by itself. */
  each<Item>(name: string, items: unknown[], schema: z.ZodType<Item>, read: (item: Item, place: string) => void): void {
    refuseManyRows(items.length);
    for (const [index, item] of items.entries()) {
      const place = `${name} ${index + 1}`;
      const parsed = schema.safeParse(item);
      if (parsed.success) read(parsed.data, place);
      else this.reject(place, labelOf(item), firstIssue(parsed.error));
    }
  }
}

/** The row as an entry, or the reason to reject it. */
function judged(row: Entry, rules: Rules): Entry | string {
  const read = readLink(row.link, rules);
  if (read.kind === "refused") return read.message;
  const listing = read.kind === "listing" ? read.listing : undefined;
  const watch = row.watch && settled(row.watch, listing?.currency);
  // An export brings back a watch whose target is known not to fit, as it was.
  if (watch?.awaited?.problem && !row.watch?.awaited?.problem) return watch.awaited.problem;
  if (!watch?.tags) return { ...row, listing, watch };
  const { data: tags } = tagsField.safeParse(watch.tags);
  if (!tags) return "A watch can have 20 tags, each of up to 40 characters.";
  return { ...row, listing, watch: { ...watch, tags: tags.length > 0 ? tags : undefined } };
}

function settled(watch: DraftWatch, currency: string | null | undefined): DraftWatch {
  const { kind } = watch;
  return kind && currency ? inCurrency({ ...watch, kind }, currency) : watch;
}

/** A target that does not fit stays as it came, so that the relay finds that out and tells its user. */
export function settledIfFitting(watch: DraftWatch, currency: string | null): DraftWatch {
  const tried = settled(watch, currency);
  return tried.awaited?.problem ? watch : tried;
}

export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join(".") || "It"} cannot be read. ${issue?.message}.`;
}

/** Never the whole item, which may hold a secret. */
function labelOf(item: unknown): string {
  const { url, asin, title } = Object(item);
  return [url, asin, title].find((label) => typeof label === "string") ?? "";
}
