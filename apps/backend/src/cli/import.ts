import { readFile as readBytes, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { standings } from "../transfer/plan.ts";
import { previewRow } from "../transfer/preview.ts";
import { readFile } from "../transfer/read/read-file.ts";
import { type Choices, choicesSchema, FIELDS, type Rejection, refuseLargeFile } from "../transfer/reading.ts";

interface ImportOptions extends Omit<Choices, "columns"> {
  user?: string;
  dryRun?: boolean;
  column?: string[];
}

/** The status is 0 when any row could be used. */
export async function runImportCommand(file: string, { user, dryRun, ...options }: ImportOptions): Promise<void> {
  const choices = choicesOf(options);
  if (!dryRun && !user)
    throw new Error("Say whose watches these are with --user EMAIL, or try the file with --dry-run.");
  const bytes = await bytesOf(file);
  if (dryRun || !user) return printDryRun(bytes, choices);
  const { reading, outcome } = await (await import("./import-for-user.ts")).importForUser(user, { bytes, choices });
  const { added, skipped, historyPoints, rejections, tellAfter } = outcome;
  printProblems(reading.notes, rejections);
  console.log(
    `${reading.format}: ${added} added, ${skipped} already watched or repeated, ${rejections.length} rejected.`,
  );
  if (historyPoints > 0) console.log(`${historyPoints} past prices are kept, for this user's eyes alone.`);
  if (tellAfter) console.log(`Targets that are already met will be told in one message, after ${tellAfter}.`);
  if (added + skipped === 0 && rejections.length > 0) process.exitCode = 1;
}

async function printDryRun(bytes: Buffer, choices: Choices): Promise<void> {
  const { format, entries, rejections, notes } = await readFile({ bytes, choices });
  const found = standings(entries, []);
  const rows = entries.filter((entry) => found.get(entry) === "new");
  // Without its place, a watch prints the same from a tidy file and an untidy one.
  process.stdout.write(rows.map((row) => `${JSON.stringify({ ...previewRow(row), place: undefined })}\n`).join(""));
  printProblems(notes, rejections);
  console.error(
    `${format}: ${rows.length} to watch, ${found.size - rows.length} repeated, ${rejections.length} rejected.`,
  );
  if (entries.length === 0 && rejections.length > 0) process.exitCode = 1;
}

function printProblems(notes: string[], rejections: Rejection[]): void {
  const lines = [...notes, ...rejections.map(({ place, text, reason }) => `${place}: ${reason} [${text}]`)];
  // A file's own text must not reach the terminal as control codes.
  if (lines.length > 0) console.error(lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n"));
}

function choicesOf({ column = [], ...rest }: Pick<ImportOptions, "column" | "decimal" | "marketplace">): Choices {
  const columns = Object.fromEntries(column.map((pair) => pair.split(/=(.*)/s, 2)));
  const parsed = choicesSchema.safeParse({ ...rest, columns });
  if (parsed.success && column.every((pair) => pair.includes("="))) return parsed.data;
  throw new Error(`--column takes FIELD=HEADER or FIELD=NUMBER. The fields are ${FIELDS.join(", ")}.`);
}

async function bytesOf(file: string): Promise<Buffer> {
  if (file === "-") return buffer(process.stdin);
  const found = await stat(file).catch(() => undefined);
  if (!found) throw new Error(`There is no file ${file}.`);
  if (found.isDirectory()) throw new Error(`${file} is a folder. Name a file.`);
  refuseLargeFile(found.size);
  return readBytes(file);
}
