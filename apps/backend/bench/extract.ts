import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readLink, readPage } from "@lowtide/extractors";
import { HOSTILE_PAGES, mutate } from "../../../packages/extractors/test/hostile-pages.ts";
import { decodePage } from "../src/sources/decode-page.ts";

const ROOT = join(import.meta.dirname, "../../..");
const CORPUS = join(ROOT, "../shared/corpus");
const VENV = join(ROOT, ".cache/extruct");
const ROUNDS = 3;
const MUTATIONS = 5;

interface Sample {
  file: string;
  url: string;
  bytes: Buffer;
}

// Prints the CPU seconds of each page's best round. Pages are in memory as bytes, as they are for Lowtide.
const EXTRUCT = `
import extruct, gzip, json, sys, time
def best(page):
    data = (gzip.open if page["file"].endswith(".gz") else open)(page["file"], "rb").read()
    times = []
    for _ in range(${ROUNDS}):
        start = time.process_time()
        extruct.extract(data, base_url=page["url"], syntaxes=["json-ld", "microdata", "opengraph"], errors="ignore")
        times.append(time.process_time() - start)
    return min(times)
print(json.dumps([best(page) for page in json.load(sys.stdin)]))
`;

/** Pages a second from bytes to answer beside extruct's, and the time that hostile pages take. */
export async function run(): Promise<void> {
  if (existsSync(CORPUS)) timeCorpus();
  else console.log(`There is no corpus at ${CORPUS}, so pages/s was not measured.`);
  for (const [name, build] of Object.entries(HOSTILE_PAGES)) {
    const html = build();
    const slowest = Math.max(
      ...["https://shop.example/p/1", "https://www.amazon.de/dp/B0C1234567"].map((url) =>
        cpuSeconds(() => readPage({ html, url })),
      ),
    );
    console.log(`${name}: ${(slowest * 1000).toFixed(0)} ms`);
  }
}

function timeCorpus(): void {
  const samples = loadSamples();
  const rounds = Array.from({ length: ROUNDS }, () =>
    samples.map(({ bytes, url }) => cpuSeconds(() => readPage({ html: decodePage(bytes), url }))),
  );
  const ours = samples.map((_, index) => Math.min(...rounds.map((round) => round[index] ?? 0)));
  const theirs = timeExtruct(samples);
  const groups = { "all pages": samples.map(() => true), "supported sites": samples.map(isSupported) };
  for (const [name, included] of Object.entries(groups)) {
    const count = included.filter(Boolean).length;
    const rate = (seconds: number[]): number =>
      count / seconds.reduce((sum, time, index) => sum + (included[index] ? time : 0), 0);
    const ratio = (rate(ours) / rate(theirs)).toFixed(2);
    console.log(
      `${name} (${count}): Lowtide ${rate(ours).toFixed(0)} pages/s, extruct ${rate(theirs).toFixed(0)}, ${ratio}×`,
    );
  }

  const mutated = samples.flatMap(({ bytes, url }, index) =>
    Array.from({ length: MUTATIONS }, (_, round) => {
      const html = mutate(decodePage(bytes), index * MUTATIONS + round);
      return cpuSeconds(() => readPage({ html, url, explain: true }));
    }),
  );
  console.log(`slowest of ${mutated.length} mutated pages: ${(Math.max(...mutated) * 1000).toFixed(0)} ms`);
}

/** Counts the garbage collector's and the compiler's threads too. */
function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function loadSamples(): Sample[] {
  const lines = readFileSync(join(CORPUS, "labels.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => {
    const label: { file: string; url: string } = JSON.parse(line);
    const file = join(CORPUS, label.file);
    return { file, url: label.url, bytes: file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file) };
  });
}

function isSupported({ url }: Sample): boolean {
  const link = readLink(url);
  return link.kind === "listing" && link.listing.supported;
}

function timeExtruct(samples: Sample[]): number[] {
  const python = join(VENV, "bin/python");
  if (!existsSync(python)) execFileSync("python3", ["-m", "venv", VENV]);
  if (!existsSync(join(VENV, "bin/extruct"))) execFileSync(python, ["-m", "pip", "install", "--quiet", "extruct"]);
  const input = JSON.stringify(samples.map(({ file, url }) => ({ file, url })));
  return JSON.parse(execFileSync(python, ["-c", EXTRUCT], { input, encoding: "utf8" }));
}
