import { readFile, stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { LARGEST_PAGE, type PageReading, readLink, readPage } from "@lowtide/extractors";
import * as z from "zod";
import { decodePage } from "../sources/decode-page.ts";

const batchLine = z.object({ file: z.string(), url: z.string(), contentType: z.string().nullish() });
const TOO_LARGE = "it is larger than 10 MB";

/** Prints one JSON line for a saved page, or for each line of standard input. */
export async function runExtract(options: { file?: string; url?: string; batch?: boolean }): Promise<void> {
  const { file, url, batch } = options;
  if (batch) {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
      if (line.trim() !== "") console.log(JSON.stringify(await readBatchLine(line.trim())));
    }
    return;
  }
  if (file === undefined || url === undefined) {
    throw new Error("Name a saved page and its address, as in `lowtide extract page.html --url URL`, or pass --batch.");
  }
  console.log(JSON.stringify(ofLink(url, readPage({ html: await loadSavedPage(file), url }))));
}

/** The text of a saved page, plain or gzipped. Throws an error that names the file and the cause. */
export async function loadSavedPage(file: string, contentType?: string): Promise<string> {
  try {
    if ((await stat(file)).size > LARGEST_PAGE) throw new Error(TOO_LARGE);
    const bytes = await readFile(file);
    const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return decodePage(gzipped ? gunzipSync(bytes, { maxOutputLength: LARGEST_PAGE }) : bytes, contentType);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === "ERR_BUFFER_TOO_LARGE" ? TOO_LARGE : code === "ENOENT" ? "there is no such file" : message;
    throw new Error(`Cannot read ${file}: ${why}.`, { cause });
  }
}

async function readBatchLine(line: string): Promise<PageReading> {
  let request: z.infer<typeof batchLine>;
  try {
    request = batchLine.parse(JSON.parse(line));
  } catch {
    return { status: "unreadable", reason: 'Each line must be JSON with "file" and "url".' };
  }
  const { file, url, contentType } = request;
  const reading = await loadSavedPage(file, contentType ?? undefined).then(
    (html) => readPage({ html, url }),
    (error: Error): PageReading => ({ status: "unreadable", reason: error.message }),
  );
  return ofLink(url, reading);
}

/** `listingId` is the link's. A page that claims to be another listing, which would fail a check, also says which. */
function ofLink(url: string, reading: PageReading): PageReading & { shownListingId?: string } {
  const link = readLink(url);
  if (link.kind !== "listing") return reading;
  const listingId = link.listing.id;
  return { ...reading, listingId, shownListingId: reading.listingId === listingId ? undefined : reading.listingId };
}
