import { readFileSync } from "node:fs";
import { minorToDecimal } from "@lowtide/shared";
import * as fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { previewRow } from "../preview.ts";
import { LARGEST_FILE, MOST_ROWS } from "../reading.ts";
import { readFile } from "./read-file.ts";

const [DE, US, JP] = ["de", "com", "co.jp"].map((domain) => `https://www.amazon.${domain}/dp/B0C1234567`);
const OTHER = "https://shop.example/lamp";
const CLEAN = [
  ["amazon.de:B0C1234567", 16999],
  ["amazon.com:B0C1234567", 129950],
];

async function read(file, choices?) {
  const reading = await readFile({ bytes: Buffer.from(file), choices });
  const rows = reading.entries.map(previewRow);
  const targets = rows.map(({ listingId, targetMinor }) => [listingId, targetMinor]);
  return { ...reading, rows, targets, reasons: reading.rejections.map(({ place, reason }) => `${place}: ${reason}`) };
}

const workbook = (rows) => writeWorkbook(rows).toBuffer();

test.each(
  Object.entries({
    clean: `url,target\n${DE},169.99\n${US},1299.50`,
    "semicolons and decimal commas": `Link;Zielpreis\r\n${DE};169,99\r\n${US};1.299,50\r\n`,
    "tabs and currency signs": `URL\tTarget price\n${DE}\t169,99 €\n${US}\t$1,299.50`,
    "quoted decimal commas": `url,target\n"${DE}","169,99"\n"${US}","1 299,5"`,
    "a title and empty rows": `My list, 2030\n\n,\nPrix cible,Lien\n169.99,${DE}\n,\n\n1299.5,${US}\n`,
    "Excel's separator line": `sep=|\nurl|target\n${DE}|169.99\n${US}|1299.5`,
    "a repeated header": `url,target\n${DE},169.99\nurl,target\n${US},1299.5`,
    "today's price beside the target": `Product URL,Price,Desired_Price\n${DE},200,169.99\n${US},1400,1299.5`,
    "no header": `${DE},169.99\n${US},1299.50`,
    "no header, with semicolons": `${DE};169,99\n${US};1299,5`,
    "a mix of separators": `${DE};169,99\n${US} - 1299.5`,
    "spaces alone": `${DE} 169,99\n${US}  1299.50`,
    "ASINs and locales": "Locale,ASIN,Target\nde,b0c1234567,169.99\ncom,B0C1234567,1299.5",
    "CamelCamelCamel's links":
      "https://de.camelcamelcamel.com/product/B0C1234567 169.99\ncamelcamelcamel.com/product/B0C1234567 1299.5",
    "scientific notation": `url,target\n${DE},1.6999E+02\n${US},1.2995E+03`,
    "JSON records": JSON.stringify([
      { url: DE, target: 169.99 },
      { url: US, target: "1299.50" },
    ]),
    "JSON in a code fence": `\`\`\`json\n[{"url":"${DE}","target":169.99},\n{"url":"${US}","target":1299.5}]\n\`\`\`\n`,
    "UTF-16": Buffer.from(`\ufeffurl\ttarget\n${DE}\t169.99\n${US}\t1299.5`, "utf16le"),
    "Windows-1252": Buffer.from(`Lien;Prix souhait\xe9\n${DE};169,99 \x80\n${US};1299,5`, "latin1"),
  }),
)("a list with %s reads as a clean one", async (_name, file) => {
  expect(await read(file)).toMatchObject({ targets: CLEAN, reasons: [] });
});

test("a workbook's numbers are exact, and an error cell is no empty one", async () => {
  const rows = [["My list"], [null], ["URL", "Target"], [DE, 169.99000000000001], [US, "1,299.50"], [JP, 777]];
  const parts = unzipSync(await workbook(rows));
  const sheet = Buffer.from(parts["xl/worksheets/sheet1.xml"]).toString();
  parts["xl/worksheets/sheet1.xml"] = strToU8(sheet.replace(/><v>777/, ' t="e"><v>#REF!'));
  expect(await read(zipSync(parts))).toMatchObject({
    targets: CLEAN,
    reasons: [expect.stringMatching(/^Row 6.*#REF!/)],
  });
});

test("any amount in any locale is read exactly, or called ambiguous", async () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "pt-BR");
  const amounts = fc.array(
    fc.oneof(
      fc.integer({ min: 1, max: 1e9 }),
      fc.integer({ min: 1, max: 9999 }).map((n) => n * 100),
    ),
    {
      minLength: 1,
      maxLength: 4,
    },
  );
  const property = fc.asyncProperty(locales, amounts, async (locale, minors) => {
    const lines = minors.map((minor) => `${DE};${Number(minorToDecimal(minor, "EUR")).toLocaleString(locale)}`);
    const { rows, rejections } = await read(["url;target", ...lines].join("\n"));
    expect(rows.length + rejections.length).toBe(minors.length);
    for (const { place, targetMinor } of rows) expect(targetMinor).toBe(minors[Number(place.slice(4)) - 2]);
    for (const { reason } of rejections) expect(reason).toContain("ambiguous");
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

test("1.234 is settled by the file, the currency or the user, and never by a guess", async () => {
  const file = `url;target\n${DE};1.234`;
  expect((await read(file)).reasons).toEqual([expect.stringMatching(/Row 2.*ambiguous.*1234 or 1\.2340/)]);
  expect((await read(file, { decimal: "comma" })).rows[0].targetMinor).toBe(123400);
  expect((await read(`${file}\n${US};9,50`)).rows[0].targetMinor).toBe(123400);
  expect((await read(`${file}\n${US};9.50`)).reasons).toEqual([expect.stringContaining("more decimals than EUR")]);
  expect((await read(`url;target\n${JP};1,234`)).rows[0].targetMinor).toBe(1234);
  expect((await read(`url;target;currency\n${OTHER};1.234;KWD`, { decimal: "point" })).rows[0].targetMinor).toBe(1234);
});

test("a currency is never guessed", async () => {
  const { rows, reasons } = await read(
    `url,target,currency\n${OTHER},20,\n${OTHER},20,jpy\n${DE},$20,\n${DE},20,USD\n${US},C$20,\n${DE},20,coins`,
  );
  expect(rows.map(({ target, targetMinor, currency }) => [target, targetMinor, currency])).toEqual([
    ["20", undefined, undefined],
    [undefined, 20, "JPY"],
  ]);
  expect(reasons.join("\n")).toMatch(/4.*not in EUR.*\n.*5.*in USD.*in EUR.*\n.*6.*not in USD.*\n.*7.*no currency/);
  expect((await read(`url,Target (USD)\n${DE},20`)).reasons).toEqual([expect.stringContaining("in USD")]);
});

test.each([
  [`url,target\n${DE},169,99`, /Row 2.*more cells/],
  [`${DE},169,99\n${US},12,50`, /Row 1.*more cells/],
  [`url,target\n${DE},-5`, /negative/],
  [`url,target\n${DE},0`, /zero/],
  [`url,target\n${JP},19.5`, /more decimals than JPY/],
  [`url,target\n${DE},150%`, /percentage/],
  [`url,target\n,20`, /no link/],
  ["url,target\nhttps://www.amazon.de/s?k=lamp,20", /search page/],
  ["B0C1234567", /marketplace/],
])("%j is rejected, with its reason", async (file, reason) => {
  const { rows, reasons } = await read(file);
  expect(rows).toEqual([]);
  expect(reasons[0]).toMatch(reason);
});

test("Keepa's table gives no target until a column is chosen", async () => {
  const file = readFileSync(new URL("fixtures/keepa-table.csv", import.meta.url));
  const { targets, notes } = await read(file);
  expect(targets).toEqual([
    ["amazon.com:B0C1234567", undefined],
    ["amazon.de:B0C7654321", undefined],
  ]);
  expect(notes).toEqual([expect.stringContaining("default rule")]);
  const chosen = await read(file, { columns: { target: "amazon 90 days avg" } });
  expect(chosen.rows.map(({ targetMinor }) => targetMinor)).toEqual([4410, 2100]);
  await expect(read(file, { columns: { target: "Wish" } })).rejects.toThrow("no column Wish");
});

test("pasted text gives its links, and no price in it becomes a target", async () => {
  const text = `Kettle, now $19.99! ${US}?ref=share\n${DE} and ${JP}\nhttps://shop.example/lamp,red,1234.html\nB0C7654321`;
  const { rows, reasons } = await read(text, { marketplace: "amazon.co.uk" });
  expect(rows.map(({ url }) => url)).toEqual([
    ...[US, DE, JP, "https://shop.example/lamp,red,1234.html", "https://www.amazon.co.uk/dp/B0C7654321"],
  ]);
  expect(rows.filter(({ kind }) => kind)).toEqual([]);
  expect(reasons).toEqual([]);
});

test("a file that cannot be read whole is refused, with the cause", async () => {
  await expect(read(`url,target\n"${DE},1\n${US},2`)).rejects.toThrow("Row 2 opens a quote");
  await expect(read('{"products": [')).rejects.toThrow("cut short");
  await expect(read("url,target\n")).rejects.toThrow("no rows");
  await expect(read((await workbook([["url"], [DE]])).subarray(0, 900))).rejects.toThrow("damaged");
  await expect(read(Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0, 0, 0, 0, 0, 9]))).rejects.toThrow(/Save it as/);
});

test("the limits are 50,000 rows and 50 MB", async () => {
  const rows = (count) => `url,target\n${",1\n".repeat(count)}`;
  expect((await read(rows(MOST_ROWS))).rejections).toHaveLength(MOST_ROWS);
  await expect(read(rows(MOST_ROWS + 1))).rejects.toThrow("50,000 rows");
  await expect(read("x\n".repeat(MOST_ROWS + 1))).rejects.toThrow("50,000 rows");
  await expect(read(Buffer.alloc(LARGEST_FILE + 1))).rejects.toThrow("50 MB");
  const sheet = (xml) => read(zipSync({ "xl/workbook.xml": strToU8(`<sheetData>${xml}</sheetData>`) }));
  await expect(sheet("<row><c><v>1</v></c></row>".repeat(2 * MOST_ROWS))).rejects.toThrow("50,000 rows");
  await expect(sheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')).rejects.toThrow("million cells");
});
