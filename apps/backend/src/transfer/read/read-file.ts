// Tells what a file is from what it holds, never from its name. It needs no storage and no network.
import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { BUNDLED_RULES, type Rules } from "@lowtide/extractors/links";
import { detect } from "chardet";
import { Refusal } from "../../runtime/refusal.ts";
import { type Choices, type Reading, refuseLargeFile } from "../reading.ts";
import { openArchive } from "./archive.ts";
import { backupRoot, readBackup } from "./changedetection.ts";
import { Collector } from "./collector.ts";
import { readJson } from "./json.ts";
import { readText } from "./text.ts";

export interface FileTask {
  bytes: Uint8Array;
  choices?: Choices;
  rules?: Rules;
}

const FORMATS = "Lowtide reads CSV, XLSX, JSON, text and backups of changedetection.io.";
/** JSON that was copied from a page may come after a comment or a code fence. Read as text, it would lose its targets. */
const PREAMBLE = /^(?:(?:```|\/\/|\/\*|#).*\r?\n){1,10}/;
const WEB_PAGE = /^<(?:!doctype html|!--|\?xml|html|head|body|meta|script)/i;
const ENCODING_SAMPLE = 64 * 1024;

export async function readFile({ bytes, choices = {}, rules = BUNDLED_RULES }: FileTask): Promise<Reading> {
  refuseLargeFile(bytes.length);
  const collector = new Collector(rules);
  if (Buffer.from(bytes.subarray(0, 4)).toString("latin1") === "PK\x03\x04") await readZip(collector, bytes, choices);
  else readDecoded(collector, decode(bytes), choices);
  const { entries, rejections, account } = collector.reading;
  if (entries.length + rejections.length === 0 && !account)
    throw new Refusal("invalid", "There are no rows to import.");
  return collector.reading;
}

async function readZip(collector: Collector, bytes: Uint8Array, choices: Choices): Promise<void> {
  const archive = await openArchive(bytes);
  const root = backupRoot(archive);
  if (root !== undefined) return readBackup(collector, archive, root);
  if (!archive.names.includes("xl/workbook.xml"))
    throw new Refusal("invalid", `This archive is of another kind. ${FORMATS}`);
  return (await import("./workbook.ts")).readWorkbook(collector, archive, choices);
}

function readDecoded(collector: Collector, text: string, choices: Choices): void {
  if (text.includes("\0")) throw new Refusal("invalid", `This is not a text file. ${FORMATS} Save it as one of these.`);
  // Its markup is full of addresses that are no products.
  if (WEB_PAGE.test(text.trimStart())) throw new Refusal("invalid", `This is a web page or XML. ${FORMATS}`);
  const bare = text.trim().replace(PREAMBLE, "").replace(/```$/, "");
  if (/^\s*(?:\{|\[\s*[[{"\]])/.test(bare)) readJson(collector, bare, choices);
  else readText(collector, text, choices);
}

function decode(bytes: Uint8Array): string {
  const encoding = isUtf8(bytes) && !bytes.includes(0) ? "utf-8" : detect(bytes.subarray(0, ENCODING_SAMPLE));
  try {
    return legacyHookDecode(bytes, encoding ?? "windows-1252");
  } catch {
    throw new Refusal("invalid", `This file is in ${encoding}, which Lowtide cannot read. Save it as UTF-8.`);
  }
}
