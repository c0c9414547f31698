// Scores the extractors on the corpus of real pages, where there is one, and fails on a miss.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const corpus = join(root, "../shared/corpus");

// These labels take a thousands separator for a decimal point. Each page's own JSON-LD states the amount given here.
const MISLABELLED = {
  "zyte-0bf9a33384.html.gz": "24990",
  "zyte-8cb33a3e85.html.gz": "229990",
  "zyte-0d1c8923ac.html.gz": "23450",
  "zyte-bddc08f529.html.gz": "2449",
};

if (!existsSync(corpus)) {
  console.log(`There is no corpus at ${corpus}, so the extraction scores were not checked.`);
} else if (!process.features.typescript) {
  const pinnedNode = join(root, "node_modules/node/bin/node");
  process.exitCode = spawnSync(pinnedNode, [fileURLToPath(import.meta.url)], { stdio: "inherit" }).status ?? 1;
} else {
  const checks = [...(await pageChecks()), ...(await priceTextChecks())];
  for (const [name, value, least] of checks) {
    console.log(`${value >= least ? "ok  " : "MISS"} ${name}: ${value.toFixed(3)} (at least ${least})`);
  }
  process.exitCode = checks.every(([, value, least]) => value >= least) ? 0 : 1;
}

async function pageChecks() {
  const { extract, readLabels, score, summary } = await import(pathToFileURL(join(corpus, "score.mjs")));
  const published = readLabels(join(corpus, "labels.jsonl"));
  const results = extract(published, [process.execPath, join(root, "bin/lowtide.js")]);
  console.log("With the labels as published:");
  for (const [name, set] of Object.entries(score(published, results))) console.log(`  ${summary(name, set)}`);

  const labels = published.map((label) => {
    const price = MISLABELLED[basename(label.file)];
    return price ? { ...label, prices: [price] } : label;
  });
  const { zyte, retail, cases } = score(labels, results);
  const faulty = [zyte, retail, cases].flatMap((set) => set.faulty);
  console.log(`With ${Object.keys(MISLABELLED).length} zyte labels corrected:`);
  for (const { label, found } of faulty) console.log(`  ${basename(label.file)}: ${found.join(", ")}`);
  const withStock = labels.filter(({ availability }) => availability !== "unknown").length;
  return [
    ["zyte price F1, corrected labels", zyte.f1, 0.96],
    ["retail price F1", retail.f1, 0.98],
    ["retail pages with no wrong price", 1 - retail.wrong / retail.pages, 1],
    ["faultless cases", 1 - cases.faulty.length / cases.pages, 1],
    ["stock right", 1 - faulty.filter(({ found }) => found.includes("stock")).length / withStock, 0.97],
  ];
}

async function priceTextChecks() {
  const { parsePriceText } = await import("../packages/extractors/src/text/amounts.ts");
  const lines = readFileSync(join(corpus, "price-strings.jsonl"), "utf8").trim().split("\n");
  const texts = lines.map((line) => JSON.parse(line));
  const toNumber = (amount) => (amount == null ? null : Number(amount));
  const isRight = ({ input, amount }) => toNumber(parsePriceText(input ?? "")?.amount) === toNumber(amount);
  const share = (group) => group.filter(isRight).length / group.length;
  return [
    ["price texts that price-parser reads", share(texts.filter(({ upstreamFails }) => !upstreamFails)), 0.99],
    ["price texts that price-parser fails", share(texts.filter(({ upstreamFails }) => upstreamFails)), 0.5],
  ];
}
