import { createInterface } from "node:readline";
import { type PageReading, readLink, readPage } from "@lowtide/extractors";
import * as z from "zod";
import { loadText } from "./load-text.ts";

const batchLine = z.object({ file: z.string(), url: z.string(), contentType: z.string().nullish() });

/** Prints one JSON line for a saved page, or for each line of standard input. */
export async function runExtract(options: { file?: string; url?: string; batch?: boolean }): Promise<void> {
  const { file, url, batch } = options;
  if (batch) {
    if (file !== undefined) throw new Error(`--batch reads standard input: \`lowtide extract --batch < ${file}\`.`);
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
      if (line.trim() !== "") console.log(JSON.stringify(await readBatchLine(line.trim())));
    }
    return;
  }
  if (file === undefined || url === undefined) {
    throw new Error("Name a saved page and its address, as in `lowtide extract page.html --url URL`, or pass --batch.");
  }
  console.log(JSON.stringify(ofLink(url, readPage({ html: await loadText(file), url }))));
}

async function readBatchLine(line: string): Promise<PageReading> {
  let request: z.infer<typeof batchLine>;
  try {
    request = batchLine.parse(JSON.parse(line));
  } catch {
    return { status: "unreadable", reason: 'Each line must be JSON with "file" and "url".' };
  }
  const { file, url, contentType } = request;
  const reading = await loadText(file, contentType ?? undefined).then(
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
