// A backup of changedetection.io. It can hold passwords and notification addresses: only the fields below are read.
import { brotliDecompressSync } from "node:zlib";
import { readLink } from "@lowtide/extractors/links";
import { SECOND } from "@lowtide/shared";
import * as z from "zod";
import type { PrivatePoint } from "../../storage/records/reports.ts";
import { type DraftWatch, refuseManyRows } from "../reading.ts";
import { currencyOfMark, percentDrop, underTarget } from "./amounts.ts";
import type { Archive } from "./archive.ts";
import { type Collector, firstIssue } from "./collector.ts";
import { draftHistory, priceValue } from "./history.ts";

const LONGEST_SNAPSHOT = 1000;
const SNAPSHOT = /^In Stock: (\w+) - Price: ([\d.]*)/;

const limit = z.coerce.number().nullish();
const limitsSchema = z.object({
  price_change_min: limit,
  price_change_threshold_percent: limit,
  follow_price_changes: z.boolean().nullish(),
  in_stock_processing: z.string().nullish(),
});
const watchSchema = z.object({
  url: z.string(),
  processor: z.string().nullish(),
  paused: z.boolean().nullish(),
  tags: z.array(z.string()).nullish(),
  last_checked: z.number().nullish(),
  restock: z.object({ currency: z.string().nullish() }).nullish(),
  restock_settings: limitsSchema.nullish(),
});
const tagSchema = z.object({
  title: z.string(),
  overrides_watch: z.boolean().nullish(),
  processor_config_restock_diff: limitsSchema.nullish(),
  restock_settings: limitsSchema.nullish(),
});
const byId = z.record(z.string(), z.unknown()).catch({});
/** Older versions keep every watch and tag in this one file. */
const indexSchema = z.object({
  watching: byId,
  settings: z
    .object({ application: z.object({ tags: byId }) })
    .optional()
    .catch(undefined),
});

/** The folder that the backup is in, if this is one. Packing it again puts it in a folder. */
export function backupRoot({ names }: Archive): string | undefined {
  const index = /(?<=^|\/)(?:changedetection|url-watches)\.json$/;
  return names.find((name) => index.test(name))?.replace(index, "");
}

export async function readBackup(collector: Collector, archive: Archive, root: string): Promise<void> {
  collector.reading.format = "changedetection.io backup";
  const json = async (name: string): Promise<unknown> => parseLeniently(await archive.read(root + name));
  const folders = archive.names.flatMap((name) => /^([^/]+)\/watch\.json$/.exec(name.slice(root.length))?.[1] ?? []);
  // After an upgrade the old file stays, with watches that may since have been deleted.
  const isOld = !archive.names.includes(`${root}changedetection.json`);
  const index = indexSchema.safeParse(await json(isOld ? "url-watches.json" : "changedetection.json")).data;
  const ids = [...new Set([...folders, ...Object.keys(index?.watching ?? {})])];
  refuseManyRows(ids.length);

  const tags = new Map<string, z.infer<typeof tagSchema> | undefined>();
  async function tagsOf(tagIds: string[]): Promise<z.infer<typeof tagSchema>[]> {
    for (const id of tagIds.filter((known) => !tags.has(known))) {
      tags.set(id, tagSchema.safeParse((await json(`${id}/tag.json`)) ?? index?.settings?.application.tags[id]).data);
    }
    return tagIds.flatMap((id) => tags.get(id) ?? []);
  }

  for (const [position, id] of ids.entries()) {
    const place = `Watch ${position + 1}`;
    const { data: watch, error } = watchSchema.safeParse((await json(`${id}/watch.json`)) ?? index?.watching[id]);
    if (!watch) {
      collector.reject(place, id, firstIssue(error));
      continue;
    }
    const link = watch.url.replace(/^source:/, "");
    const read = readLink(link, collector.rules);
    const listing = read.kind === "listing" ? read.listing : undefined;
    if (watch.processor !== "restock_diff" && !listing?.supported) {
      // Its address may hold a key, as that of an API does.
      collector.reject(
        place,
        link.split("?")[0]?.replace(/\/\/[^/]*@/, "//") ?? "",
        "It watches a page for changes, not a product for its price.",
      );
      continue;
    }
    const own = z.object({ restock_diff: limitsSchema }).safeParse(await json(`${id}/restock_diff.json`)).data;
    const tagged = await tagsOf(watch.tags ?? []);
    const ruling = tagged.find((tag) => tag.overrides_watch);
    const limits = ruling
      ? (ruling.processor_config_restock_diff ?? ruling.restock_settings)
      : (own?.restock_diff ?? watch.restock_settings);
    const named = currencyOfMark(watch.restock?.currency ?? "");
    const currency = named ?? listing?.currency;
    if (!currency) collector.note("Where the backup names no currency, a watch's history is left out.");
    const line = currency && { series: "new" as const, source: "changedetection.io", currency };
    const until = Math.round((watch.last_checked ?? 0) * SECOND);
    const history = line ? draftHistory(line, await pointsOf(archive, `${root}${id}/`, line.currency), until) : [];
    const details = { paused: watch.paused ?? false, tags: tagged.map(({ title }) => title.slice(0, 40)) };
    collector.add({ place, link, watch: { ...termsOf(limits ?? {}, named), ...details }, history });
  }
}

function termsOf(limits: z.infer<typeof limitsSchema>, currency: string | undefined): DraftWatch {
  if (limits.follow_price_changes === false && limits.in_stock_processing !== "off") return { kind: "restock" };
  if (limits.price_change_min) return underTarget(limits.price_change_min, currency);
  return limits.price_change_threshold_percent ? percentDrop(limits.price_change_threshold_percent) : {};
}

async function pointsOf(archive: Archive, folder: string, currency: string): Promise<PrivatePoint[]> {
  const index =
    (await archive.read(`${folder}history-restock_diff.txt`)) ?? (await archive.read(`${folder}history.txt`));
  const values = new Map<string, PrivatePoint[1] | undefined>();
  const points: PrivatePoint[] = [];
  // Older versions give each snapshot's whole path.
  for (const [, seconds, name = ""] of String(index).matchAll(/^(\d+),(?:.*[/\\])?([^/\\\r\n]+)/gm)) {
    if (!values.has(name)) values.set(name, snapshotValue(name, await archive.read(folder + name), currency));
    const value = values.get(name);
    if (value !== undefined) points.push([Number(seconds) * SECOND, value]);
  }
  return points;
}

function snapshotValue(name: string, bytes: Buffer | undefined, currency: string): PrivatePoint[1] | undefined {
  try {
    const text =
      bytes && name.endsWith(".br") ? brotliDecompressSync(bytes, { maxOutputLength: LONGEST_SNAPSHOT }) : bytes;
    const [, inStock, price] = SNAPSHOT.exec(text?.toString("utf8", 0, LONGEST_SNAPSHOT) ?? "") ?? [];
    if (!inStock) return undefined;
    return inStock === "False" ? "out_of_stock" : priceValue(Number(price), currency);
  } catch {
    // A whole page, from a time when the watch followed its text.
    return undefined;
  }
}

/** A file that is cut short costs its own watch, and no other. */
function parseLeniently(bytes: Buffer | undefined): unknown {
  try {
    return bytes && JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
