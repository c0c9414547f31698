import { readFile, stat } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { LARGEST_PAGE } from "@lowtide/extractors";
import { decodePage } from "../sources/decode-page.ts";

const TOO_LARGE = "it is larger than 10 MB";

/** The text of a saved page, a rule or a key, plain or gzipped. Throws an error that names the file and the cause. */
export async function loadText(file: string, contentType?: string): Promise<string> {
  try {
    if ((await stat(file)).size > LARGEST_PAGE) throw new Error(TOO_LARGE);
    const bytes = await readFile(file);
    const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return decodePage(gzipped ? gunzipSync(bytes, { maxOutputLength: LARGEST_PAGE }) : bytes, contentType);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === "ERR_BUFFER_TOO_LARGE" ? TOO_LARGE : code === "ENOENT" ? "there is no such file" : message;
    throw new Error(`Cannot read ${file}: ${why}.`, { cause });
  }
}
