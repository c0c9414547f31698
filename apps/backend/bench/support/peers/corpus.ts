import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const CORPUS = join(import.meta.dirname, "../../../../../../shared/corpus");

export interface CorpusPage {
  file: string;
  url: string;
  set: string;
  kind: string;
  /** Each of these is a right answer. */
  prices: string[];
  bytes: Buffer;
}

/** Empty, with a word on why, where there is no corpus. */
export function loadCorpus(): CorpusPage[] {
  if (!existsSync(CORPUS)) {
    console.log(`There is no corpus at ${CORPUS}, so real pages were not measured.`);
    return [];
  }
  const lines = readFileSync(join(CORPUS, "labels.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => {
    const label = JSON.parse(line);
    const file = join(CORPUS, label.file);
    return { ...label, file, bytes: file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file) };
  });
}

/** Saved from real shops. Robot checks are left out: Lowtide answers one by slowing down. */
export function realProductPages(): CorpusPage[] {
  return loadCorpus().filter(({ set, kind }) => set !== "cases" && kind === "product");
}

/** Evenly spread over the list, which repeats when it is too short. */
export function spread<Item>(items: Item[], count: number): Item[] {
  const step = Math.max(1, items.length / count);
  return Array.from({ length: count }, (_, index) => items[Math.floor(index * step) % items.length]);
}
