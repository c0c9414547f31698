// Real pages, fetched from a loopback shop, read and stored, beside changedetection.io.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, ratio } from "./support/figures.ts";
import { buildLowtide } from "./support/peers/built-lowtide.ts";
import { findPeer, installPeer } from "./support/peers/changedetection.ts";
import { type CorpusPage, realProductPages, spread } from "./support/peers/corpus.ts";
import { type PageShop, startPageShop } from "./support/peers/page-shop.ts";
import { processorSecondsOf, watchPeak } from "./support/peers/process-tree.ts";
import { type Tracker, untilChecked } from "./support/peers/tracker.ts";

const WORKERS = (process.env.BENCH_WORKERS ?? "1,2,4,8").split(",").map(Number);
const MOST_SWEPT_PAGES = 24;
/** Lowtide is through the pages before its code is compiled, so it also gets them this many times over. */
const LONG_RUN = 10;
const CALL_EVERY = 50;

type Figures = Awaited<ReturnType<typeof measure>>;

/** Every page is a watch's first check, so neither tracker can skip one as unchanged. */
async function measure(pages: CorpusPage[], install: (shop: PageShop) => Tracker | Promise<Tracker>) {
  using shop = await startPageShop(pages.map(({ bytes }) => bytes));
  using tracker = await install(shop);
  await using server = await tracker.start();
  // Whatever it loads for a first call, or waits for before a first check, is no part of the time.
  await tracker.call(server);
  await shop.asked;

  const peak = watchPeak(server.pid);
  const [startedAt, usedBefore] = [performance.now(), processorSecondsOf(server.pid)];
  const latencies: number[] = [];
  let isOver = false;
  const calling = (async () => {
    for (; !isOver; await sleep(CALL_EVERY)) {
      const askedAt = performance.now();
      await tracker.call(server);
      latencies.push(performance.now() - askedAt);
    }
  })();
  shop.open();
  await untilChecked(shop, tracker, server);
  const [seconds, used] = [(performance.now() - startedAt) / 1000, processorSecondsOf(server.pid) - usedBefore];
  const { resident, anonymous } = peak();
  isOver = true;
  await calling;

  const stored = await tracker.prices(server);
  const prices = shop.links.map((link) => stored.get(link));
  return {
    pages: pages.length,
    fetches: shop.fetches(),
    "pages/s": ratio(pages.length, seconds),
    "CPU ms each": ratio(used * 1000, pages.length),
    cores: ratio(used, seconds),
    "peak MB": resident,
    "anonymous MB": anonymous,
    prices: prices.filter(Boolean).length,
    right: pages.filter((page, index) => page.prices.map(Number).includes(prices[index])).length,
    "API p50 ms": Math.round(percentile(latencies, 50)),
    "API p99 ms": Math.round(percentile(latencies, 99)),
  };
}

async function measurePeer(peer: string, pages: CorpusPage[]): Promise<Record<string, Figures>> {
  const withWorkers = (workers: number, some: CorpusPage[]) =>
    measure(some, (shop) => installPeer(peer, shop, workers));
  const sample = spread(pages, Math.min(pages.length, MOST_SWEPT_PAGES));
  const rows: Record<string, Figures> = {};
  let best = { workers: WORKERS[0], rate: 0 };
  for (const workers of WORKERS.length > 1 ? WORKERS : []) {
    const figures = await withWorkers(workers, sample);
    rows[`sweep, workers: ${workers}`] = figures;
    if (figures["pages/s"] > best.rate) best = { workers, rate: figures["pages/s"] };
  }
  return { ...rows, [`changedetection.io, workers: ${best.workers}`]: await withWorkers(best.workers, pages) };
}

export async function run(): Promise<void> {
  const corpus = realProductPages();
  if (corpus.length === 0) return;
  const pages = spread(corpus, Number(process.env.BENCH_PAGES ?? corpus.length));
  const peer = findPeer();
  using lowtide = buildLowtide();
  const ours = {
    Lowtide: await measure(pages, lowtide.install),
    [`Lowtide, ${LONG_RUN} times over`]: await measure(spread(pages, pages.length * LONG_RUN), lowtide.install),
  };
  const theirs = peer ? await measurePeer(peer, pages) : {};
  console.table({ ...theirs, ...ours });
  const baseline = Object.values(theirs).at(-1);
  for (const [name, figures] of baseline ? Object.entries(ours) : []) {
    const of = (field: keyof Figures): number => ratio(figures[field], baseline[field]);
    const memory = `${of("peak MB")} of its peak memory (target 0.5), and ${of("anonymous MB")} of the anonymous part`;
    console.log(`${name}: ${of("pages/s")}× the peer's pages/s (target 10), at ${memory}`);
  }
}
