import { type PageInput, type PageReading, readPage } from "@lowtide/extractors";
import { decodePage } from "./decode-page.ts";
import { collectEvery } from "./page-garbage.ts";

export interface PageTask extends Omit<PageInput, "html"> {
  bytes: Uint8Array;
  contentType?: string;
}

const notePage = collectEvery(1e6);

/** What a worker thread of the page reader runs. */
export default function readPageTask({ bytes, contentType, ...input }: PageTask): PageReading {
  // Between two pages, when nothing of either is alive.
  setImmediate(notePage, bytes.length);
  return readPage({ ...input, html: decodePage(bytes, contentType) });
}
