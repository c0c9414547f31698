import { type PageInput, type PageReading, readPage } from "@lowtide/extractors";
import { decodePage } from "./decode-page.ts";

export interface PageTask extends Omit<PageInput, "html"> {
  bytes: Uint8Array;
  contentType?: string;
}

/** What a worker thread of the page reader runs. */
export default function readPageTask({ bytes, contentType, ...input }: PageTask): PageReading {
  return readPage({ ...input, html: decodePage(bytes, contentType) });
}
