import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { loadText } from "./load-text.ts";

const folder = mkdtempSync(join(tmpdir(), "lowtide-extract-"));
const url = "https://www.amazon.de/dp/B0C1234567";
const page = '<div id="corePrice_feature_div"><span class="a-price">169,99 \xa4</span></div>';

afterAll(() => rmSync(folder, { recursive: true }));

function save(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

test("a batch gets one line for each, in order, whatever their status", () => {
  const file = save("page.html.gz", gzipSync(Buffer.from(page, "latin1")));
  const lines = [
    { file: join(folder, "absent"), url },
    "no JSON",
    { file, url, contentType: "text/html; charset=iso-8859-15" },
  ];
  const input = lines.map((line) => JSON.stringify(line)).join("\r\n");
  const { stdout } = spawnSync(process.execPath, [join(import.meta.dirname, "main.ts"), "extract", "--batch"], {
    input,
    encoding: "utf8",
  });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { status: "unreadable", listingId: "amazon.de:B0C1234567", reason: expect.stringContaining("no such file") },
    { status: "unreadable", reason: expect.stringContaining("must be JSON") },
    { status: "ok", offers: { new: { price: "169.99", currency: "EUR" } } },
  ]);
});

test("a small file that unpacks to a huge page is refused", async () => {
  await expect(loadText(save("huge.gz", gzipSync(Buffer.alloc(20_000_000))))).rejects.toThrow(/larger than 10 MB/);
});
