import { isDeepStrictEqual } from "node:util";
import type { FailedReading, ProductReading } from "@lowtide/extractors";
import { MINUTE } from "@lowtide/shared";
import { lacksSecondMethod, withEvidence } from "../evidence.ts";
import { fetchJson, findJson, jsonHints, mayReplace, rememberedJson } from "../platforms/platform-json.ts";
import type { Renderer } from "../rendering/renderer.ts";
import { type Failed, failed } from "../results.ts";
import type { CheckRequest, CheckResult, PageReader } from "../source.ts";
import { type FetchedPage, fetchPage } from "./fetch-page.ts";
import { hintsFor, type PageHints, toStored } from "./hints.ts";
import { withMobilePage } from "./mobile-page.ts";
import type { PageCheck } from "./page-check.ts";
import { nextValidators } from "./validators.ts";
import { startVisit, type VisitParts } from "./visit.ts";

/** Checks in one minute of this many are reviews. Going by the clock needs no stored count, and so no write. */
const REVIEW_EVERY = 10;

export interface PageParts extends VisitParts {
  readPage: PageReader;
  render: Renderer;
  now: () => number;
}

interface Found {
  outcome: "read";
  source: string;
  reading: ProductReading;
  hints: PageHints;
}

/** Checks a listing at its shop: by the platform's JSON, else the page, else the rendered page. */
export async function checkPage(parts: PageParts, { listing, verify, explain }: CheckRequest): Promise<CheckResult> {
  const { now } = parts;
  const read: PageReader = (page) => parts.intake.read(() => parts.readPage({ ...page, verify, explain }));
  const readPage: PageReader = Object.assign(read, { version: parts.readPage.version });
  const reader = await readPage.version?.(listing);
  const visit = startVisit(parts, listing.url);
  const hints = hintsFor(listing.hints, explain ? "explain" : reader);
  const review = Math.floor(now() / MINUTE) % REVIEW_EVERY === REVIEW_EVERY - 1;
  const found = await find({ listing, verify, explain, hints, review, visit, readPage, now }, parts.render);
  const calls = visit.calls() > 1 ? { calls: visit.calls() } : {};
  if (found.outcome === "failed") return { ...found, ...calls };
  const { hints: learned, ...result } = found;
  const stored = toStored(learned, reader);
  return { ...result, ...calls, ...(!isDeepStrictEqual(stored, listing.hints ?? {}) && { hints: stored }) };
}

async function find(check: PageCheck, render: Renderer): Promise<Found | Failed> {
  const { hints } = check;
  const known = rememberedJson(hints);
  const trusted = known && (await fetchJson(check, known));
  if (trusted?.outcome === "failed") return trusted;
  // Where the JSON names no currency, a new amount may be the old price in another, and only the page can tell.
  if (
    known &&
    trusted &&
    jsonHints(known, trusted.reading).price === hints.price &&
    !wantsMore(check, trusted.reading)
  ) {
    return { outcome: "read", source: known.platform.name, reading: trusted.reading, hints };
  }

  const page = await fetchPage(check);
  if (page.outcome === "failed") return page;
  const { reading, movedTo } = page;
  if (reading.status === "blocked") return readingFailure(reading);
  if (page.answer.status === 304 && reading.status === "ok") return { outcome: "read", source: "page", reading, hints };

  const source = check.listing.supported || check.listing.pick || check.explain ? undefined : findJson(page.answer);
  const worthTrying =
    hints.platform === undefined || check.review || (reading.status === "ok" && wantsMore(check, reading));
  const fetched = source?.jsonUrl === known?.jsonUrl ? trusted?.answer : undefined;
  // A moved page that cannot be read has not shown that it is the same product.
  const identified = !movedTo || reading.status === "ok" || movedTo === hints.movedTo || check.listing.title === null;
  const json =
    source && identified && (trusted || (!known && worthTrying)) ? await fetchJson(check, source, fetched) : undefined;
  if (json?.outcome === "failed") return json;
  if (source && json && (fetched || mayReplace(reading, json.reading))) {
    const both = reading.status === "ok" ? withEvidence(json.reading, reading) : json.reading;
    return {
      outcome: "read",
      source: source.platform.name,
      reading: both,
      hints: { ...jsonHints(source, both), movedTo },
    };
  }

  const found = await fromPage(check, page, render);
  if (found.outcome === "failed") return found;
  const all = json ? withEvidence(found.reading, json.reading) : found.reading;
  return { ...found, reading: all, hints: { ...found.hints, movedTo, platform: source && "none" } };
}

async function fromPage(check: PageCheck, page: FetchedPage, render: Renderer): Promise<Found | Failed> {
  const rendered = await render(check, page);
  const reading = rendered ?? page.reading;
  if ("outcome" in reading) return reading;
  if (reading.status !== "ok") return readingFailure(reading);
  if (rendered) return { outcome: "read", source: "rendered-page", reading, hints: { rendered: true } };
  const { headers } = page.answer;
  const hints = check.readPage.version ? nextValidators(check.hints, { headers, reading, review: check.review }) : {};
  const all = wantsMore(check, reading) ? await withMobilePage(check, reading) : reading;
  return "outcome" in all ? all : { outcome: "read", source: "page", reading: all, hints };
}

function wantsMore({ verify }: PageCheck, reading: ProductReading): boolean {
  return verify !== undefined && lacksSecondMethod(reading, verify.methods);
}

function readingFailure({ status, reason, ruleVersion, candidates }: FailedReading): Failed {
  if (status === "unreadable") return { ...failed(status, reason), ruleVersion, candidates };
  return failed(status === "blocked" ? "blocked" : "gone", reason);
}
