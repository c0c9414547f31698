import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import {
  BUNDLED_RULES,
  ENGINE_VERSION,
  findShop,
  type PageReading,
  type PricePick,
  type Rules,
} from "@lowtide/extractors";
import { SECOND } from "@lowtide/shared";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import type { Listing } from "../storage/records/listings.ts";
import { collectEvery } from "./page-garbage.ts";
import type { PageTask } from "./read-page-task.ts";
import type { PageReader } from "./source.ts";

/** One core is left to the thread that fetches, stores and serves the API, and to the garbage collectors. */
export const READER_THREADS = Math.max(1, Math.min(availableParallelism() - 1, 8));

/** Seldom enough that a page which waits for the reader does not outlive two collections, and so become old. */
const notePage = collectEvery(READER_THREADS * 6e6);

/** What reads a listing's page. With no `rules`, the bundled ones. */
interface ListingRules {
  rules?: Rules;
  pick?: PricePick;
}

export interface PageReaderOptions {
  rulesFor?: (listing: Listing) => ListingRules | Promise<ListingRules>;
  /** A page that takes longer to read is given up. */
  timeoutMs?: number;
}

/** Reads pages on worker threads, which start with the first page and end when idle. */
export function createPageReader({
  rulesFor = () => ({}),
  timeoutMs = 30 * SECOND,
}: PageReaderOptions = {}): PageReader & { close(): Promise<void> } {
  let pool: Promise<Piscina<PageTask, PageReading>> | undefined;

  // Pages queue here and not in the pool, so that waiting for a thread counts against none.
  const limit = pLimit(READER_THREADS);

  const read: PageReader = async ({ bytes, contentType, listing, explain, rules }) =>
    limit(run, {
      bytes,
      contentType,
      explain,
      url: listing.url,
      ...(await rulesFor(listing)),
      ...(rules && { rules }),
    });

  async function run(task: PageTask): Promise<PageReading> {
    pool ??= startPool();
    notePage(task.bytes.length);
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      // One copy that changes hands, where a message would make two.
      const bytes = new Uint8Array(task.bytes);
      // Piscina takes a list, but derives the list's type from the wrong overload of `postMessage`.
      return await (await pool).run({ ...task, bytes }, { signal, transferList: [bytes.buffer] as never });
    } catch (error) {
      const tooLarge = (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
      if (!signal.aborted && !tooLarge) throw error;
      return { status: "unreadable", reason: `The page took too ${tooLarge ? "much memory" : "long"} to read.` };
    }
  }

  return Object.assign(read, {
    async version(listing: Listing): Promise<string> {
      const { rules = BUNDLED_RULES, pick } = await rulesFor(listing);
      const inForce = [ENGINE_VERSION, findShop(new URL(listing.url), rules)?.rule, pick];
      return createHash("sha256").update(JSON.stringify(inForce)).digest("base64url").slice(0, 12);
    },
    close: async () => (await pool)?.destroy(),
  });
}

async function startPool(): Promise<Piscina<PageTask, PageReading>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: new URL("./read-page-task.ts", import.meta.url).href,
    minThreads: 0,
    maxThreads: READER_THREADS,
    // A thread holds some 40 MB, and starts in a twentieth of a second.
    idleTimeout: 5 * SECOND,
    // A thread that blocks while it waits collects no garbage.
    atomics: "disabled",
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 24 },
  });
}
