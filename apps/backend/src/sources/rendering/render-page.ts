import { setTimeout as wait } from "node:timers/promises";
import { LARGEST_PAGE, type PageReading } from "@lowtide/extractors";
import { SECOND } from "@lowtide/shared";
import pLimit from "p-limit";
import type { BrowserContext, Route } from "playwright-core";
import type { Answer } from "../guarded-client.ts";
import type { Visit } from "../pages/visit.ts";
import { type Failed, failed, meansStop, statusFailure } from "../results.ts";

const MOST_REQUESTS = 100;
const MOST_AT_ONCE = 6;
const MOST_BYTES = 3 * LARGEST_PAGE;
const SETTLING_TIME = 10 * SECOND;
const LOOKS = 6;
const FETCHED_KINDS = new Set(["script", "xhr", "fetch"]);
// No cookie goes either way, so a script cannot earn its way past a challenge.
const UNSENT = /^(?::|sec-|proxy-|cookie$|host$|connection$|content-length$|accept-encoding$)/;
const UNRETURNED = /^(?:set-cookie|content-length|transfer-encoding|connection|link|alt-svc)$/;

export interface Rendering {
  /** The page as it was fetched. It is not fetched again. */
  page: Answer;
  visit: Visit;
  read(html: string): Promise<PageReading | Failed>;
  now: () => number;
}

export interface Rendered {
  outcome: "rendered";
  reading: PageReading;
  /** Where the page's scripts left its address. */
  url: string;
}

/** Runs a page's scripts, and reads it once they have written a price or had their time. */
export async function renderPage(profile: BrowserContext, rendering: Rendering): Promise<Rendered | Failed> {
  const ended = new AbortController();
  profile.on("close", () => ended.abort());
  const network = pageNetwork(rendering, ended.signal);
  const limit = pLimit(MOST_AT_ONCE);
  // A route fails when the page has dropped its request.
  await profile.route("**/*", (route) => limit(network.answer, route).catch(() => {}));
  const tab = await profile.newPage();
  profile.on("page", (popup) => popup.close().catch(() => {}));
  await tab.goto(rendering.page.url, { waitUntil: "commit" });
  // A page that never falls quiet is read as it stands.
  await tab.waitForLoadState("networkidle", { timeout: SETTLING_TIME }).catch(() => {});

  let last: { html: string; reading: PageReading | Failed } | undefined;
  for (let look = 1; ; look++) {
    const html = await tab.content();
    if (html.length > LARGEST_PAGE) return failed("unreadable", "The page's scripts made it too large to read.");
    if (html !== last?.html) last = { html, reading: await rendering.read(html) };
    const { reading } = last;
    if ("outcome" in reading) return reading;
    const refusal = network.refusal();
    if (refusal && (reading.status !== "ok" || refusal.reason === "throttled")) return refusal;
    if (reading.status === "ok" || reading.status === "blocked" || look === LOOKS) {
      return { outcome: "rendered", reading, url: tab.url() };
    }
    await wait(SECOND / 2);
  }
}

interface PageNetwork {
  answer(route: Route): Promise<void>;
  /** Set once the shop has refused one of the page's requests. */
  refusal(): Failed | undefined;
}

function pageNetwork({ page, visit, now }: Rendering, signal: AbortSignal): PageNetwork {
  const { origin } = new URL(page.url);
  let opened = false;
  let requests = 0;
  let bytes = 0;
  let refusal: Failed | undefined;

  async function answer(route: Route): Promise<void> {
    const request = route.request();
    if (!opened && request.isNavigationRequest()) {
      opened = true;
      return route.fulfill({ body: page.body, contentType: page.headers["content-type"] ?? "text/html" });
    }
    // Some applications do not start until their styles have loaded.
    if (request.resourceType() === "stylesheet") return route.fulfill({ contentType: "text/css", body: "" });
    const spent = signal.aborted || refusal?.reason === "throttled" || requests >= MOST_REQUESTS || bytes >= MOST_BYTES;
    if (spent || !FETCHED_KINDS.has(request.resourceType())) return route.abort("aborted");
    requests++;
    const fetched = await visit.fetch({
      url: request.url(),
      method: request.method(),
      headers: without(request.headers(), UNSENT),
      body: request.postDataBuffer() ?? undefined,
      timeoutMs: SETTLING_TIME,
      maxBytes: MOST_BYTES - bytes,
      signal,
    });
    if (fetched.outcome === "failed") return route.abort();
    bytes += fetched.body.length;
    const failure = new URL(fetched.url).origin === origin ? statusFailure(fetched, now()) : null;
    // A 401 is how a shop tells its own scripts that nobody is signed in.
    if (failure && meansStop(failure) && fetched.status !== 401) refusal = failure;
    return route.fulfill({ status: fetched.status, headers: without(fetched.headers, UNRETURNED), body: fetched.body });
  }

  return { answer, refusal: () => refusal };
}

function without(headers: Answer["headers"], names: RegExp): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, text = ""]) => (names.test(name) ? [] : [[name, text]])),
  );
}
