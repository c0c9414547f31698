// Start-up, and what an install with a few hundred watches uses while it waits, beside changedetection.io.
import { setTimeout as sleep } from "node:timers/promises";
import { ratio } from "./support/figures.ts";
import { buildLowtide } from "./support/peers/built-lowtide.ts";
import { findPeer, installPeer } from "./support/peers/changedetection.ts";
import { realProductPages, spread } from "./support/peers/corpus.ts";
import { type PageShop, startPageShop } from "./support/peers/page-shop.ts";
import { memoryOf, processorSecondsOf } from "./support/peers/process-tree.ts";
import { type Tracker, until, untilChecked } from "./support/peers/tracker.ts";

const WATCHES = Number(process.env.BENCH_WATCHES ?? 300);
const SETTLE_MS = 10_000;
const REST_MS = Number(process.env.BENCH_SECONDS ?? 15) * 1000;
/** The rest are small pages, which the peer reads quickly enough for a benchmark. */
const REAL_PAGES = 3;
const BETWEEN_CHECKS_MS = 8000;

type Figures = Awaited<ReturnType<typeof measure>>;

function smallPage(index: number): Buffer {
  const offers = { "@type": "Offer", price: `${20 + index}.99`, priceCurrency: "USD", availability: "InStock" };
  const product = { "@context": "https://schema.org", "@type": "Product", name: `Kettle ${index}`, offers };
  const data = `<script type="application/ld+json">${JSON.stringify(product)}</script>`;
  return Buffer.from(`<!doctype html><meta charset="utf-8">${data}<h1>${product.name}</h1><p>$${offers.price}</p>`);
}

async function measure(real: Buffer[], install: (shop: PageShop) => Tracker | Promise<Tracker>) {
  const pages = Array.from({ length: WATCHES }, (_, index) => real[index] ?? smallPage(index));
  using shop = await startPageShop(pages);
  using tracker = await install(shop);
  shop.open();
  {
    await using first = await tracker.start();
    await untilChecked(shop, tracker, first);
  }

  await using server = await tracker.start();
  const usedToStart = processorSecondsOf(server.pid);
  await sleep(SETTLE_MS);
  const usedBefore = processorSecondsOf(server.pid);
  await sleep(REST_MS);
  const used = processorSecondsOf(server.pid) - usedBefore;
  const idle = memoryOf(server.pid);

  // In real life a check falls due now and then. A changed page keeps the peer from skipping it.
  for (const [index, link] of shop.links.slice(0, REAL_PAGES).entries()) {
    const fetches = shop.fetches();
    pages[index] = Buffer.concat([pages[index], Buffer.from("\n")]);
    await tracker.recheck(server, link);
    await until(() => shop.fetches() > fetches);
    await sleep(BETWEEN_CHECKS_MS);
  }
  const usedToCheck = processorSecondsOf(server.pid) - usedBefore - used;
  await sleep(SETTLE_MS);
  const between = memoryOf(server.pid);
  return {
    "ready ms": server.readyMs,
    "CPU s to start": ratio(usedToStart, 1),
    "idle % of a core": ratio(used * 100, REST_MS / 1000),
    "idle MB": idle.resident,
    "idle anonymous MB": idle.anonymous,
    "CPU ms a lone check": Math.round((usedToCheck * 1000) / REAL_PAGES),
    "after checks MB": between.resident,
    "after checks anonymous MB": between.anonymous,
  };
}

export async function run(): Promise<void> {
  const corpus = realProductPages().map(({ bytes }) => bytes);
  const real = corpus.length > 0 ? spread(corpus, REAL_PAGES) : [];
  const peer = findPeer();
  using lowtide = buildLowtide();
  const ours = await measure(real, lowtide.install);
  const theirs = peer ? await measure(real, (shop) => installPeer(peer, shop)) : undefined;
  const row = (field: keyof Figures) => ({
    Lowtide: ours[field],
    ...(theirs && { "changedetection.io": theirs[field], ratio: ratio(ours[field], theirs[field]) }),
  });
  console.table(Object.fromEntries(Object.keys(ours).map((field: keyof Figures) => [field, row(field)])));
  console.log(`With ${WATCHES} watches. The targets: ready in 1,000 ms, under 1 % of a core, and 0.5 of the memory.`);
}
