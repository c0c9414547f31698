import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readLink, readPage } from "@lowtide/extractors";
import { HOSTILE_PAGES, mutate } from "../../../packages/extractors/test/hostile-pages.ts";
import { decodePage } from "../src/sources/decode-page.ts";
import { type CorpusPage, loadCorpus } from "./support/peers/corpus.ts";

const ROOT = join(import.meta.dirname, "../../..");
const VENV = join(ROOT, ".cache/extruct");
const ROUNDS = 3;
const MUTATIONS = 5;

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
  const samples = loadCorpus();
  if (samples.length > 0) timeCorpus(samples);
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

function timeCorpus(samples: CorpusPage[]): void {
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

function isSupported({ url }: CorpusPage): boolean {
  const link = readLink(url);
  return link.kind === "listing" && link.listing.supported;
}

function timeExtruct(samples: CorpusPage[]): number[] {
  const python = join(VENV, "bin/python");
  if (!existsSync(python)) execFileSync("python3", ["-m", "venv", VENV]);
  if (!existsSync(join(VENV, "bin/extruct"))) execFileSync(python, ["-m", "pip", "install", "--quiet", "extruct"]);
  const input = JSON.stringify(samples.map(({ file, url }) => ({ file, url })));
  return JSON.parse(execFileSync(python, ["-c", EXTRUCT], { input, encoding: "utf8" }));
}
