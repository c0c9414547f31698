import type { PageReading } from "@lowtide/extractors";
import type { Answer } from "../guarded-client.ts";
import { type Failed, failed, statusFailure } from "../results.ts";
import type { PageCheck } from "./page-check.ts";
import { idOf, isSameProduct, judgeDestination, OTHER_PRODUCT } from "./redirects.ts";
import { conditionalHeaders, keptReading } from "./validators.ts";

const PAGE_TYPES = /html|xml|^text\/plain/i;

export interface FetchedPage {
  outcome: "fetched";
  /** With status 304, the reading is the kept one. */
  answer: Answer;
  reading: PageReading;
  /** The id of the address that the link led to, when that does not name the listing. */
  movedTo?: string;
}

/** Fetches and reads a listing's page, at its own address or another of the same listing. */
export async function fetchPage(check: PageCheck, url = check.listing.url): Promise<FetchedPage | Failed> {
  const { listing, hints, visit } = check;
  const kept = check.verify || check.review ? undefined : keptReading(hints);
  const headers = { accept: "text/html,application/xhtml+xml;q=0.9,*/*;q=0.1", ...(kept && conditionalHeaders(hints)) };
  const answer = await visit.fetch(
    { url, headers, isForReader: !kept },
    (next) => typeof judgeDestination(listing, next) === "string",
  );
  if (answer.outcome === "failed") return answer;
  const destination = judgeDestination(listing, answer.location ?? answer.url);
  if (typeof destination !== "string") return destination;
  const movedTo = destination === "moved" ? idOf(answer.url) : undefined;
  if (kept && answer.status === 304) {
    return movedTo === hints.movedTo ? { outcome: "fetched", answer, reading: kept, movedTo } : OTHER_PRODUCT;
  }

  const failure = statusFailure(answer, check.now());
  // Amazon sends its robot check with a 503, and others with a 400 or 405.
  if (failure && failure.reason !== "unreachable" && failure.reason !== "unreadable") return failure;
  const contentType = answer.headers["content-type"];
  if (contentType && !PAGE_TYPES.test(contentType)) {
    return failure ?? failed("unreadable", `The link leads to a file (${contentType.slice(0, 60)}), not to a page.`);
  }
  const page = { outcome: "fetched", answer, movedTo } as const;
  const reading = await readAsListing(check, page, { bytes: answer.body, contentType });
  if ("outcome" in reading) return failure ?? reading;
  return failure && reading.status !== "blocked" ? failure : { ...page, reading };
}

/** Reads a fetched or rendered page. Where the link has moved, the page must still show the same product. */
export async function readAsListing(
  { listing, hints, readPage }: PageCheck,
  { answer, movedTo }: Pick<FetchedPage, "answer" | "movedTo">,
  content: { bytes: Uint8Array; contentType?: string },
): Promise<PageReading | Failed> {
  if (!movedTo) return readPage({ ...content, listing });
  const reading = await readPage({ ...content, listing: { ...listing, url: answer.url } });
  if (reading.status !== "ok" || reading.listingId === listing.id) return reading;
  const isSame = movedTo === hints.movedTo || isSameProduct(listing, reading, answer.url);
  return isSame && reading.listingId === movedTo ? { ...reading, listingId: listing.id } : OTHER_PRODUCT;
}
